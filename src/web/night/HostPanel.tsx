import type { JSX } from "preact";
import { MIN_PLAYERS } from "../../game/house-rules.ts";
import { currentLanguage } from "../../messages/current-language.ts";
import { nightHostText as text } from "../../messages/en/night-page.ts";
import type { NightStanding } from "../../protocol/schemas/nights.ts";
import { nightBoardPath } from "../routes.ts";
import { shortLabels } from "../table/display/Name.tsx";
import { NightButton } from "./NightButton.tsx";
import type { NightProps } from "./NightPage.tsx";
import { peopleOf } from "./Standings.tsx";

export function HostPanel({ night, view }: NightProps): JSX.Element {
  const open = view.phase === "open";
  const enough = view.entrants >= MIN_PLAYERS;
  const pausing = view.paused ? "resume" : "pause";
  return (
    <section class="panel" aria-label={text.heading()}>
      <h2>{text.heading()}</h2>
      {!enough && <p>{text.needsTwo()}</p>}
      <div class="night-actions">
        {view.upNext && enough && (
          <NightButton
            night={night}
            command={{ type: "start" }}
            class={view.dealAt === null ? "primary" : undefined}
            label={open ? text.start() : text.skipBreak()}
          />
        )}
        {/* A night that waits for its host has nothing to pause. */}
        {(view.paused || !open || view.dealAt !== null) && (
          <NightButton
            night={night}
            command={{ type: pausing }}
            class={view.paused ? "primary" : undefined}
            label={text[pausing]()}
          />
        )}
        {/* A night has no language, so the address takes the host's to whatever screen shows the board. */}
        <a
          class="button"
          href={`${nightBoardPath(view.code)}?lang=${currentLanguage()}`}
          target="_blank"
          rel="noreferrer"
        >
          {text.board()}
        </a>
        {view.weekly && (
          <NightButton
            night={night}
            command={{ type: "stop_repeating" }}
            label={text.stopRepeating()}
            question={{ title: text.stopRepeatingTitle(), consequence: text.stopRepeatingConsequence() }}
          />
        )}
        <NightButton
          night={night}
          command={{ type: "cancel" }}
          label={text.cancel()}
          question={{ title: text.cancelTitle(), consequence: text.cancelConsequence() }}
        />
      </div>
    </section>
  );
}

export function RemoveButton({ night, view, row }: Omit<NightProps, "youId"> & { row: NightStanding }): JSX.Element {
  const name = shortLabels(peopleOf(view)).get(row.playerId) ?? row.name;
  return (
    <NightButton
      night={night}
      command={{ type: "remove", playerId: row.playerId }}
      class="quiet night-remove"
      label={text.remove()}
      fullLabel={text.removeLabel({ name })}
      question={{ title: text.removeTitle({ name }), consequence: text.removeConsequence() }}
    />
  );
}
