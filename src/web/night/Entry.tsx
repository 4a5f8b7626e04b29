import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { entrantText, nightText } from "../../messages/en/night.ts";
import { nightPageText as text } from "../../messages/en/night-page.ts";
import { isOver } from "../../nights/night.ts";
import { playerLabel } from "../../protocol/text/labels.ts";
import { isolated } from "../../protocol/text/table-name.ts";
import { keepAwake } from "../board/keep-awake.ts";
import { useAction } from "../hooks/use-action.ts";
import { me } from "../identity.ts";
import { NameForm } from "../NameForm.tsx";
import { clubPath, nightPath, tablePath } from "../routes.ts";
import { gainOf, mayEnter, rowOf, situationOf, standingOf, tableToPlayAt } from "./entrant.ts";
import { NightButton } from "./NightButton.tsx";
import type { NightProps } from "./NightPage.tsx";
import { tablesPlaying } from "./progress.ts";

/** A phone that sleeps through the deal misses its first turns, so from this near to one its screen stays on. */
const AWAKE_MS = 15 * 60_000;

/** Where the reader stands, and what they can do about it. */
export function Entry({ night, view, youId }: NightProps): JSX.Element {
  const entering = useAction();
  const row = rowOf(view, youId);
  const over = isOver(view);
  const playing = !over && (row?.status === "in" || row?.status === "absent");
  const seat = tableToPlayAt(view, youId);
  const final = view.phase === "final" && !seat ? tablesPlaying(view)[0] : undefined;
  const name = me.value?.player?.name;
  const enter = (): Promise<boolean> => entering.run(() => night.send({ type: "enter" }));

  // Someone who goes before their first deal leaves no row behind to say so.
  const [wasListed, setWasListed] = useState(false);
  useEffect(() => setWasListed((was) => was || !!row), [!!row]);

  const near = playing && (view.dealAt ?? 0) - view.now < AWAKE_MS;
  useEffect(() => (near ? keepAwake() : undefined), [near]);

  // Enter and Withdraw vanish once pressed, and the keyboard's focus would be lost with them.
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    if (wasListed !== !!row && document.activeElement === document.body) box.current?.focus({ preventScroll: true });
  }, [!!row]);

  function enterButton(label: string): JSX.Element {
    return (
      <button type="button" class="primary" aria-busy={entering.busy} onClick={enter}>
        {label}
      </button>
    );
  }

  return (
    <section ref={box} class="night-entry" tabIndex={-1} aria-label={text.entry()}>
      <div role="status">
        {[
          wasListed && !row && !over && entrantText.unlisted(),
          gainOf(view, youId),
          situationOf(view, youId),
          standingOf(view, youId),
        ].map((line) => line && <p key={line}>{line}</p>)}
      </div>
      {name === undefined && mayEnter(view) && <NameForm action={text.enter()} onNamed={enter} />}
      {entering.error && !playing && <p role="alert">{entering.error}</p>}
      <div class="night-actions">
        {name !== undefined &&
          !row &&
          mayEnter(view) &&
          enterButton(text.enterAs({ name: isolated(playerLabel(name)) }))}
        {!over && row?.status === "absent" && (
          <NightButton night={night} command={{ type: "enter" }} class="primary" label={entrantText.back()} />
        )}
        {!over && row?.status === "withdrawn" && enterButton(text.enterAgain())}
        {seat && (
          <a class="button primary" href={tablePath(seat.code)}>
            {text.goToTable()}
          </a>
        )}
        {final && (
          <a class="button primary" href={tablePath(final.code)}>
            {text.watchFinal()}
          </a>
        )}
        {view.nextCode && (
          <a class="button primary" href={nightPath(view.nextCode)}>
            {nightText.nextWeek()}
          </a>
        )}
        {over && (
          <a class="button" href={clubPath(view.club.code)}>
            {text.clubStandings()}
          </a>
        )}
        {view.phase === "open" && (view.startsAt ?? 0) > view.now && (
          <a class="button" href={`api/nights/${view.code}/calendar.ics`} download>
            {text.calendar()}
          </a>
        )}
        {playing && (
          <NightButton
            night={night}
            command={{ type: "withdraw" }}
            class="quiet"
            label={text.withdraw()}
            question={seat && { title: text.withdrawTitle(), consequence: text.withdrawConsequence() }}
          />
        )}
      </div>
    </section>
  );
}
