import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { clockSecondsOf, WARNINGS } from "../../../game/clock.ts";
import type { Departure } from "../../../game/table.ts";
import { perilLine } from "../../../protocol/text/captions.ts";
import type { TableView } from "../../../protocol/view.ts";
import type { TableClient } from "../../live/table-client.ts";
import { clockText, deadlineFor, useSecondsUntil } from "../countdown.ts";
import { shortLabels } from "../display/Name.tsx";
import { taskOf } from "../display/TurnClock.tsx";
import type { PlayerControls } from "./player-controls.ts";
import { dismissalOf } from "./standing.ts";
import "./Headline.css";

/** The share of a turn that is left at its first warning. */
const WARNED_SHARE = 1 - WARNINGS[0];

/** The HUD's headline: who is in peril, unless something matters more to this player. It never covers the numbers. */
export function Headline({
  view,
  table,
  controls,
}: {
  view: TableView;
  table: TableClient;
  controls: PlayerControls;
}): JSX.Element {
  const youId = table.youId.value;
  const [departure, setDeparture] = useState<Departure | null>(null);
  const [warnings, setWarnings] = useState(0);
  useEffect(
    () =>
      table.onEvent((event) => {
        if (event.type === "game_started") setDeparture(null);
        if (!("playerId" in event) || event.playerId !== table.youId.peek()) return;
        if (event.type === "unseated" || event.type === "departed") setDeparture(event.reason);
        if (event.type === "joined") setDeparture(null);
        if (event.type === "warned") setWarnings((count) => count + 1);
      }),
    [table],
  );
  const deadline = deadlineFor(view, youId);
  const seconds = useSecondsUntil(deadline, table.now);

  const news = controls.lost.value || dismissalOf(view, youId, departure);
  if (news) {
    return (
      <p key={news} class="hud-notice" role="alert">
        {news}
      </p>
    );
  }
  // Read from the clock, so that someone who was away when the warning went out still gets it.
  if (youId && deadline !== null && seconds <= clockSecondsOf(view) * WARNED_SHARE) {
    // Each warning makes it flash afresh. A screen reader hears those from the log, and not every second from here.
    return (
      <p key={warnings} class="hud-notice">
        {clockText(seconds)} left to {taskOf(view, [youId])}, or {penaltyOf(view)}.
      </p>
    );
  }
  const seated = view.players.some(({ id, gone }) => id === youId && !gone);
  return <p class="hud-peril">{perilLine(view, seated ? youId : null, shortLabels(view.players))}</p>;
}

function penaltyOf({ phase, rules }: TableView): string {
  if (phase === "lobby") return "you lose your seat";
  return rules.onTimeout === "autoplay" ? "the table plays for you" : "you are out";
}
