import type { JSX } from "preact";
import { clockSecondsOf, WARNINGS } from "../../../game/clock.ts";
import type { TableEvent } from "../../../game/events.ts";
import { hudText, queueText, timeWarnings } from "../../../messages/en/table-page.ts";
import { perilLine } from "../../../protocol/text/captions.ts";
import type { TableView } from "../../../protocol/view.ts";
import type { TableClient } from "../../live/table-client.ts";
import { deadlineFor, minutesAndSeconds, useSecondsUntil } from "../countdown.ts";
import { shortLabels } from "../display/Name.tsx";
import { taskOf } from "../display/TurnClock.tsx";
import type { PlayerControls } from "./player-controls.ts";
import "./Headline.css";

/** The share of a turn that is left at its first warning. */
const WARNED_SHARE = 1 - WARNINGS[0];

interface Props {
  view: TableView;
  table: TableClient;
  controls: PlayerControls;
}

/** Who is in peril, unless something matters more to this player. It never covers the numbers. */
export function Headline({ view, table, controls }: Props): JSX.Element {
  const youId = table.youId.value;
  // The log also has what happened while the phone was asleep.
  const events = table.log.value.map(({ event }) => event);
  const own = events
    .slice(events.findLastIndex(({ type }) => type === "game_started") + 1)
    .filter((event) => "playerId" in event && event.playerId === youId);
  const deadline = deadlineFor(view, youId);
  const seconds = useSecondsUntil(deadline, table.now);

  const alert = controls.takenText.value || removalText(view, youId, own);
  if (alert) {
    return (
      <p key={alert} class="hud-notice" role="alert">
        {alert}
      </p>
    );
  }
  // Read from the clock, so that someone who was away when the warning went out still gets it.
  if (youId && deadline !== null && seconds <= clockSecondsOf(view) * WARNED_SHARE) {
    // Each warning makes it flash again. A screen reader hears those from the log, and not every second from here.
    return (
      <p key={own.findLast(({ type }) => type === "warned")?.seq} class="hud-notice">
        {timeWarnings[taskOf(view, [youId])]({ time: minutesAndSeconds(seconds), onTimeout: view.rules.onTimeout })}
      </p>
    );
  }
  const seated = view.players.some(({ id, gone }) => id === youId && !gone);
  return <p class="hud-peril">{perilLine(view, seated ? youId : null, shortLabels(view.players))}</p>;
}

/** Why this player was put out. The view may no longer have their seat, and then their `own` events say. */
function removalText(view: TableView, playerId: string | null, own: TableEvent[]): string | null {
  const seat = view.players.find(({ id }) => id === playerId);
  const last = own.findLast((event) => "reason" in event || event.type === "joined" || event.type === "queued");
  const reason = seat ? seat.out : last && "reason" in last && last.reason;
  if (reason !== "kicked" && reason !== "timed_out") return null;
  if (!seat && last?.type === "unqueued") {
    return last.pending && reason === "kicked" ? queueText.turnedAway() : queueText.lostPlace({ reason });
  }
  return reason === "kicked" ? hudText.kicked() : hudText.timedOut();
}
