import type { JSX } from "preact";
import { clockSecondsOf } from "../../../game/clock.ts";
import { modeOf } from "../../../game/modes.ts";
import { clockText } from "../../../messages/en/live-display.ts";
import { displayText } from "../../../messages/en/table-display.ts";
import type { TableView } from "../../../protocol/view.ts";
import { tags } from "../../tags.tsx";
import { minutesAndSeconds, timedIds, urgencyOf, useSecondsUntil } from "../countdown.ts";
import { shortLabels } from "./Name.tsx";
import "./TurnClock.css";

interface Props {
  view: TableView;
  /** The server's clock. */
  now(): number;
  youId?: string | null;
}

export function TurnClock({ view, now, youId }: Props): JSX.Element | null {
  const allowance = clockSecondsOf(view);
  // A roller's clock stands full until the status before their roll has ended.
  const seconds = Math.min(useSecondsUntil(view.deadline, now), allowance);
  const ids = timedIds(view);
  // Between turns it keeps its place, so that nothing around it jumps.
  if (ids.length === 0) return view.phase === "lobby" || allowance === 0 ? null : <div class="turn-clock" />;

  const labels = shortLabels(view.players);
  const names = ids.filter((id) => id !== youId).map((id) => labels.get(id) ?? "");
  if (names.length < ids.length) names.unshift(displayText.you());
  const text = clockText.waiting({
    names: names.length > 2 ? [...names.slice(0, 1), clockText.others({ count: names.length - 1 })] : names,
    task: taskOf(view, ids),
    time: minutesAndSeconds(seconds),
    who: (words) => <span class="turn-clock-who">{words}</span>,
    what: (words) => <span class="turn-clock-task">{words}</span>,
    b: tags.b,
  });
  return (
    <div
      class="turn-clock"
      role="timer"
      aria-label={clockText.label()}
      data-urgency={urgencyOf(seconds, allowance)}
      style={{ "--left": seconds / allowance }}
    >
      {text}
    </div>
  );
}

/** What a clock is waiting for these players to do. */
export function taskOf(view: TableView, ids: string[]): "start" | "ready" | "pick" | "give" | "roll" {
  const { phase, starterId } = view;
  if (phase === "lobby") return ids[0] === starterId ? "start" : "ready";
  return phase === "rolling" ? "roll" : modeOf(view).move;
}
