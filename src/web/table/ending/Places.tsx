import type { JSX } from "preact";
import { exitText, resultsText } from "../../../messages/en/results.ts";
import { Portrait } from "../../art/Portrait.tsx";
import { Name } from "../display/Name.tsx";
import type { Finisher } from "./use-results.ts";
import "./Places.css";

export function Places({ finishers, youId }: { finishers: Finisher[]; youId?: string | null }): JSX.Element {
  const columns = finishers.length > 4 ? 2 : 1;
  const style = { "--columns": columns, "--rows": Math.ceil(finishers.length / columns) };
  return (
    <ol class="places" aria-label={resultsText.places()} style={style}>
      {finishers.map((finisher) => (
        <li
          key={finisher.id}
          data-player-id={finisher.id}
          data-won={finisher.won || undefined}
          data-you={finisher.id === youId || undefined}
        >
          <b class="place-number" aria-hidden="true">
            {`${finisher.shared ? "=" : ""}${finisher.place}`}
          </b>
          <span class="sr-only">{placeText(finisher)}</span>
          <span class="place-face">
            <Portrait id={finisher.id} bot={finisher.bot} picture={finisher.picture} />
          </span>
          <Name person={finisher} among={finishers} />
          {finisher.id === youId && <span class="place-you">{resultsText.you()}</span>}
          <small class="place-exit" data-ends-in-name={!!finisher.fatalGiftNote || undefined}>
            {fateOf(finisher)}
          </small>
        </li>
      ))}
    </ol>
  );
}

function fateOf({ won, fatalGiftNote, exit }: Finisher): string | undefined {
  if (won) return exitText.winner();
  return fatalGiftNote ?? (exit && exitText[exit.how](exit));
}

/** "3rd", "Joint 2nd". */
export function placeText({ place, shared }: Finisher): string {
  return resultsText.place({ place, shared: shared ? "yes" : "no" });
}
