import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { seatBadges, seatText } from "../../../messages/en/table-display.ts";
import { percentText } from "../../../protocol/text/captions.ts";
import type { PlayerView, TableView } from "../../../protocol/view.ts";
import { Hearts } from "../../art/Hearts.tsx";
import { Portrait } from "../../art/Portrait.tsx";
import { SeatMark } from "../../art/SeatMark.tsx";
import { tags } from "../../tags.tsx";
import type { Scene } from "../scene.ts";
import { vendettaDisplay } from "../vendetta/lazy.ts";
import type { Badge, CardProps } from "./card.ts";
import { Name } from "./Name.tsx";
import "./Offline.css";
import "./Seats.css";
import "./PhoneSeats.css";

interface Props {
  scene: Scene;
  /** Sits nearest the viewer. */
  youId?: string | null;
  /** Anything more to put on a player's card. */
  extra?: (player: PlayerView) => ComponentChildren;
}

/** Longer than a reload takes. */
const OFFLINE_GRACE_MS = 2500;

export function Seats({ scene: { view, falling }, youId, extra }: Props): JSX.Element {
  const { players } = view;
  const yourSeat = players.findIndex(({ id }) => id === youId);
  const vendetta = vendettaDisplay(view);
  const Details = vendetta?.CardDetails ?? ClassicDetails;
  return (
    <ol
      class="seats"
      aria-label={seatText.players()}
      data-mode={view.rules.mode}
      data-crowded={players.length > 4 || undefined}
    >
      {players.map((player, seat) => {
        const [state, badge] = badgeOf(view, player);
        return (
          <li
            key={player.id}
            class={`seat seat-${seat}`}
            style={placeAt((seat - Math.max(yourSeat, 0)) / players.length)}
            data-player-id={player.id}
            data-you={seat === yourSeat || undefined}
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
            <Details view={view} player={player} yours={seat === yourSeat} badge={badge} />
            {extra?.(player)}
          </li>
        );
      })}
      {vendetta && <vendetta.Flights view={view} />}
    </ol>
  );
}

function ClassicDetails({ view, player, yours, badge }: CardProps): JSX.Element {
  return (
    <>
      {player.odds !== undefined && !player.out && view.phase !== "finished" && (
        <span class="seat-odds" title={seatText.oddsTitle()}>
          {seatText.odds({ ...tags, percent: percentText(player.odds) })}
        </span>
      )}
      <span class="seat-picks">
        {player.picks.length > 0 && <span class="sr-only">{seatText.holds()} </span>}
        {player.picks.map((number) => (
          <b key={number}>{number} </b>
        ))}
      </span>
      {(yours || player.bot) && <span class="seat-who">{player.bot ? seatText.bot() : seatText.you()}</span>}
      {badge && <span class="seat-badge">{seatBadges[badge]()}</span>}
    </>
  );
}

function badgeOf(view: TableView, { id, out, ready, bot }: PlayerView): [state?: string, badge?: Badge] {
  const won = view.lastGame?.winnerId === id;
  if (view.phase === "lobby") {
    if (won && (bot || !ready)) return ["winner", "winner"];
    if (view.reservedBy) return ["plain"];
    if (ready) return ["ready", "ready"];
    return ["plain", id === view.starterId ? "starter" : "notReady"];
  }
  if (out) return ["out", out];
  if (view.phase === "finished" && won) return ["winner", "winner"];
  if (view.absent.includes(id)) return [id === view.perilId ? "peril" : "absent", "absent"];
  if (id === view.perilId) return ["peril", "peril"];
  return view.waitingFor.includes(id) ? ["picking", "picking"] : [];
}

/** Clockwise from the near edge, on an ellipse with flattened sides so that the middle stays clear. */
function placeAt(fraction: number): Record<string, string> {
  const squared = (along: number): string => Math.max(-1, Math.min(1, along * 1.28)).toFixed(3);
  const angle = fraction * 2 * Math.PI;
  return { "--x": squared(-Math.sin(angle)), "--y": squared(Math.cos(angle)) };
}

/** Lies over the portrait of a player who has been disconnected for a moment. */
function Offline(): JSX.Element | null {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), OFFLINE_GRACE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;
  return (
    <span class="offline" role="img" aria-label={seatText.disconnected()} title={seatText.disconnected()}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M2 9a15 15 0 0 1 20 0M5.5 13a10 10 0 0 1 13 0M9 16.5a5 5 0 0 1 6 0M12 20h.01M4 3l16 18" />
      </svg>
    </span>
  );
}
