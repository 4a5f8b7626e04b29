import type { JSX } from "preact";
import type { NightView } from "../../protocol/schemas/nights.ts";
import { useSecondsUntil } from "../table/countdown.ts";
import { nextOf } from "./progress.ts";

/** What the night is waiting for, with the countdown if there is one. */
export function Next({ view, now }: { view: NightView; now(): number }): JSX.Element {
  const { text, countdown } = nextOf(view, useSecondsUntil(view.dealAt, now));
  return (
    <p class="night-next">
      <span>{text}</span> {countdown && <b role="timer">{countdown}</b>}
    </p>
  );
}
