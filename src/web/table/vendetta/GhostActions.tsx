import type { JSX } from "preact";
import { isDuel, mostVotedFor, votersFor } from "../../../game/vendetta.ts";
import { ghostText as text } from "../../../messages/en/vendetta-play.ts";
import type { PlayerView, TableView } from "../../../protocol/view.ts";
import { SeatMark } from "../../art/SeatMark.tsx";
import type { PlayerControls } from "../controls/player-controls.ts";
import { Name, shortLabels } from "../display/Name.tsx";
import "./GhostActions.css";

interface Props {
  view: TableView;
  you: PlayerView;
  controls: PlayerControls;
}

/** A ghost's part of the HUD: how to vote, the tally, and what would come of it. The vote is cast on the cards. */
export function GhostActions({ view, you, controls }: Props): JSX.Element {
  const { players } = view;
  const duel = isDuel({ seats: players });
  const voted = !!you.vote || !!controls.pending("haunt");
  const tally = players
    .map((player, seat) => ({ player, seat, count: duel ? 0 : votersFor(players, player.id).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  return (
    <div class="hud-actions hud-vendetta hud-ghost">
      <p class="hud-prompt ghost-task">{duel ? text.duel() : voted ? text.change() : text.vote()}</p>
      {tally.length > 0 && (
        <ol class="ghost-tally" aria-label={text.tally()}>
          {tally.map(({ player, seat, count }) => (
            <li key={player.id} class={`seat-${seat}`}>
              <SeatMark seat={seat} />
              <Name person={player} among={players} />
              <b>{text.votes({ count })}</b>
            </li>
          ))}
        </ol>
      )}
      <p class="hud-prompt" aria-live="polite">
        {outcomeText(view, tally.length > 0)}
      </p>
    </div>
  );
}

function outcomeText({ players }: TableView, anyVotes: boolean): string {
  if (isDuel({ seats: players })) return text.duelOutcome();
  if (!anyVotes) return text.noVotes();
  const name = shortLabels(players).get(mostVotedFor({ seats: players }) ?? "");
  return name ? text.leader({ name }) : text.tie();
}
