import type { ComponentChildren, JSX } from "preact";
import { percentText } from "../../../protocol/text/captions.ts";
import type { PlayerView, TableView } from "../../../protocol/view.ts";
import { Hearts } from "../../art/Hearts.tsx";
import { Portrait } from "../../art/Portrait.tsx";
import { SeatMark } from "../../art/SeatMark.tsx";
import type { Scene } from "../scene.ts";
import { Name } from "./Name.tsx";
import { Offline } from "./Offline.tsx";
import "./Seats.css";

interface Props {
  scene: Scene;
  /** Sits nearest the viewer. */
  youId?: string | null;
  /** Anything more to put on a player's card. */
  extra?: (player: PlayerView) => ComponentChildren;
}

const OUT = { eliminated: "Out", left: "Left", kicked: "Removed", timed_out: "Timed out" };

export function Seats({ scene: { view, falling }, youId, extra }: Props): JSX.Element {
  const { players } = view;
  const yourSeat = players.findIndex(({ id }) => id === youId);
  return (
    <ol class="seats" aria-label="Players" data-crowded={players.length > 4 || undefined}>
      {players.map((player, seat) => {
        const [state, badge] = badgeOf(view, player);
        return (
          <li
            key={player.id}
            class={`seat seat-${seat}`}
            style={placeAt((seat - Math.max(yourSeat, 0)) / players.length)}
            data-state={state}
            data-turn={view.waitingFor.includes(player.id) || undefined}
            data-out={(player.out && !falling.includes(player.id)) || undefined}
          >
            <span class="seat-face">
              <Portrait id={player.id} bot={player.bot} picture={player.picture} />
              {!player.connected && !player.gone && <Offline />}
            </span>
            <span class="seat-mark">
              <SeatMark seat={seat} />
            </span>
            <Name person={player} among={players} />
            <Hearts lives={player.lives} max={view.rules.lives} />
            {player.odds !== undefined && !player.out && view.phase !== "finished" && (
              <span class="seat-odds" title="Chance to win">
                {percentText(player.odds)}
                <small> to win</small>
              </span>
            )}
            <span class="seat-picks">
              {player.picks.length > 0 && <span class="sr-only">holds </span>}
              {player.picks.map((number) => (
                <b key={number}>{number} </b>
              ))}
            </span>
            {(seat === yourSeat || player.bot) && <span class="seat-who">{player.bot ? "bot" : "you"}</span>}
            {badge && <span class="seat-badge">{badge}</span>}
            {extra?.(player)}
          </li>
        );
      })}
    </ol>
  );
}

function badgeOf(view: TableView, { id, out, ready, bot }: PlayerView): [state?: string, badge?: string] {
  const won = view.lastGame?.winnerId === id;
  if (view.phase === "lobby") {
    if (won && (bot || !ready)) return ["winner", "Winner"];
    if (ready) return ["ready", "Ready"];
    return ["plain", id === view.starterId ? "Starter" : "Not ready"];
  }
  if (out) return ["out", OUT[out]];
  if (view.phase === "finished" && won) return ["winner", "Winner"];
  if (id === view.perilId) return ["peril", "In peril"];
  return view.waitingFor.includes(id) ? ["picking", "Picking"] : [];
}

/** Clockwise from the near edge, on an ellipse with flattened sides so that the middle stays clear. */
function placeAt(turn: number): Record<string, string> {
  const squared = (along: number): string => Math.max(-1, Math.min(1, along * 1.28)).toFixed(3);
  const angle = turn * 2 * Math.PI;
  return { "--x": squared(-Math.sin(angle)), "--y": squared(Math.cos(angle)) };
}
