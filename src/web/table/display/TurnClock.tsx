import type { JSX } from "preact";
import { clockSecondsOf } from "../../../game/clock.ts";
import { listText } from "../../../messages/messages.ts";
import type { TableView } from "../../../protocol/view.ts";
import { clockText, timedIds, urgencyOf, useSecondsUntil } from "../countdown.ts";
import { shortLabels } from "./Name.tsx";
import "./TurnClock.css";

/** `now` is the server's clock. */
export function TurnClock({ view, now }: { view: TableView; now: () => number }): JSX.Element | null {
  const allowance = clockSecondsOf(view);
  // A roller's clock stands full until the status before their roll has ended.
  const seconds = Math.min(useSecondsUntil(view.deadline, now), allowance);
  const ids = timedIds(view);
  // Between turns it keeps its place, so that nothing around it jumps.
  if (ids.length === 0) return view.phase === "lobby" || allowance === 0 ? null : <div class="turn-clock" />;

  const labels = shortLabels(view.players);
  const names = ids.map((id) => labels.get(id) ?? "");
  const who = listText(names.length > 2 ? [...names.slice(0, 1), `${names.length - 1} others`] : names);
  return (
    <div
      class="turn-clock"
      role="timer"
      aria-label="Turn clock"
      data-urgency={urgencyOf(seconds, allowance)}
      style={{ "--left": seconds / allowance }}
    >
      <span class="turn-clock-who">{who}</span> <span class="turn-clock-task">to {taskOf(view, ids)}</span>{" "}
      <b>{clockText(seconds)}</b>
    </div>
  );
}

/** What a clock is waiting for these players to do. */
export function taskOf({ phase, starterId }: TableView, ids: string[]): string {
  if (phase === "lobby") return ids[0] === starterId ? "start" : "get ready";
  return phase === "rolling" ? "roll" : "pick";
}
