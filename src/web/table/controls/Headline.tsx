import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { clockSecondsOf, WARNINGS } from "../../../game/clock.ts";
import type { Departure } from "../../../game/table.ts";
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
  const [departure, setDeparture] = useState<Departure | null>(null);
  const [lostPlace, setLostPlace] = useState<Departure | null>(null);
  const [warnings, setWarnings] = useState(0);
  useEffect(
    () =>
      table.onEvent((event) => {
        if (event.type === "game_started") setDeparture(null);
        if (!("playerId" in event) || event.playerId !== table.youId.peek()) return;
        if (event.type === "unseated" || event.type === "departed") setDeparture(event.reason);
        if (event.type === "joined" || event.type === "queued") setDeparture(null);
        setLostPlace(event.type === "unqueued" ? event.reason : null);
        if (event.type === "warned") setWarnings((count) => count + 1);
      }),
    [table],
  );
  const deadline = deadlineFor(view, youId);
  const seconds = useSecondsUntil(deadline, table.now);

  const lostPlaceText = lostPlace && lostPlace !== "left" && queueText.lostPlace({ reason: lostPlace });
  const alert = controls.takenText.value || lostPlaceText || removalText(view, youId, departure);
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
      <p key={warnings} class="hud-notice">
        {timeWarnings[taskOf(view, [youId])]({ time: minutesAndSeconds(seconds), onTimeout: view.rules.onTimeout })}
      </p>
    );
  }
  const seated = view.players.some(({ id, gone }) => id === youId && !gone);
  return <p class="hud-peril">{perilLine(view, seated ? youId : null, shortLabels(view.players))}</p>;
}

/** Why this player was put out. A lobby's view no longer has their seat, so there the reason is the last event's. */
function removalText(view: TableView, playerId: string | null, lastDeparture: Departure | null): string | null {
  const seat = view.players.find(({ id }) => id === playerId);
  const reason = seat ? seat.out : lastDeparture;
  if (reason === "kicked") return hudText.kicked();
  return reason === "timed_out" ? hudText.timedOut() : null;
}
