import type { JSX } from "preact";
import { resultsText } from "../../../messages/en/results.ts";
import { Portrait } from "../../art/Portrait.tsx";
import { StatusArt } from "../../art/StatusArt.tsx";
import { shortLabels } from "../display/Name.tsx";
import type { Finisher } from "./use-results.ts";

interface Props {
  game: number;
  finishers: Finisher[];
  youId: string | null;
}

/** The crowned winner, or a plain word that there is none, and where the viewer came. */
export function Winner({ game, finishers, youId }: Props): JSX.Element {
  const winner = finishers.find(({ won }) => won);
  const you = finishers.find(({ id }) => id === youId);
  const name = shortLabels(finishers).get(winner?.id ?? "") ?? "";
  return (
    <div class="results-winner">
      <div class="results-art">
        <StatusArt kind={winner ? "victory" : "elimination"} />
        {winner && <Portrait id={winner.id} bot={winner.bot} picture={winner.picture} />}
      </div>
      <div role="status">
        <small>{resultsText.game({ game })}</small>
        <h2>
          {winner ? (winner === you ? resultsText.youWin() : resultsText.otherWins({ name })) : resultsText.noWinner()}
        </h2>
        {you && !you.won && (
          <p>
            {resultsText.yourPlace({ place: you.place, shared: you.shared ? "yes" : "no", count: finishers.length })}
          </p>
        )}
      </div>
    </div>
  );
}
