import type { Command } from "../../game/commands.ts";
import type { Refusal } from "../../protocol/refusal.ts";

type Send = (command: Command) => Promise<Refusal | null>;

export const DOUBLE_TAP_MS = 300;

/** Makes a command that repeats one in flight, or one just answered, share that one's answer. */
export function oncePerTap(send: Send): Send {
  const recent = new Map<string, { answer: Promise<Refusal | null>; answeredAt?: number }>();
  return (command) => {
    const key = JSON.stringify({ ...command, id: undefined, nonce: undefined });
    for (const [earlier, { answeredAt }] of recent) {
      // Another command in between makes a repeat deliberate: join, leave, join.
      if (answeredAt !== undefined && (earlier !== key || performance.now() - answeredAt > DOUBLE_TAP_MS)) {
        recent.delete(earlier);
      }
    }
    const tap = recent.get(key) ?? { answer: send(command) };
    recent.set(key, tap);
    return tap.answer.finally(() => {
      tap.answeredAt ??= performance.now();
    });
  };
}
