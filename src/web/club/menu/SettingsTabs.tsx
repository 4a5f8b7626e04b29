import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { clubMenuText, clubTabText, seasonsTabText as text } from "../../../messages/en/club-menu.ts";
import { clubLabel } from "../../../protocol/text/club-name.ts";
import { RecoveryLink } from "../../profile/RecoveryLink.tsx";
import { seasonDates } from "../Standings.tsx";
import { onSubmit, type TabProps } from "./tab.tsx";

export function SeasonsTab({ club, send, ask }: TabProps): JSX.Element {
  const { number, endsAt } = club.season;
  const [timeZone, setTimeZone] = useState(club.timeZone);
  const [monthly, setMonthly] = useState(endsAt !== null);
  // A browser's list lacks UTC, and other names for the zones that it has.
  const zones = useMemo(() => [...new Set([club.timeZone, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort(), []);

  function close(): void {
    ask({
      title: text.closeTitle({ number }),
      consequence: text.closeConsequence({ next: number + 1 }),
      yes: text.close(),
      onYes: () => send({ type: "close_season", season: number }, text.closed({ number })),
    });
  }

  return (
    <>
      <h3>{text.current({ number })}</h3>
      <p>{seasonDates(club.season)}</p>
      <div class="host-power">
        <button type="button" onClick={close}>
          {text.close()}
        </button>
        <p class="host-hint">{text.closeHint()}</p>
      </div>
      <h3>{text.calendar()}</h3>
      <form class="club-form" onSubmit={onSubmit(() => send({ type: "set_seasons", timeZone, monthly }, text.saved()))}>
        <label class="host-option">
          <input type="checkbox" checked={monthly} onChange={(event) => setMonthly(event.currentTarget.checked)} />
          {text.monthly()}
        </label>
        <div class="club-line">
          <label>
            {text.timeZone()}
            <select value={timeZone} onChange={(event) => setTimeZone(event.currentTarget.value)}>
              {zones.map((zone) => (
                <option key={zone} value={zone}>
                  {zone.replaceAll("_", " ")}
                </option>
              ))}
            </select>
          </label>
          <button type="submit">{clubMenuText.save()}</button>
        </div>
        <p class="host-hint">{text.timeZoneHint()}</p>
      </form>
    </>
  );
}

export function ClubTab({ club, send }: TabProps): JSX.Element {
  const [name, setName] = useState(clubLabel(club.name));
  return (
    <>
      <form class="club-line" onSubmit={onSubmit(() => send({ type: "rename", name }, clubTabText.renamed()))}>
        <label>
          {clubTabText.name()}
          <input value={name} autocomplete="off" dir="auto" onInput={(event) => setName(event.currentTarget.value)} />
        </label>
        <button type="submit">{clubTabText.rename()}</button>
      </form>
      <RecoveryLink />
    </>
  );
}
