import { expect, test } from "vitest";
import { shareWhilePending } from "./table-client.ts";

test("an unanswered command is not sent again, even with a new nonce, and an answered one is", async () => {
  const nonces: unknown[] = [];
  const send = shareWhilePending(async (command) => {
    nonces.push(command.nonce);
    return null;
  });
  await Promise.all(["a", "b"].map((nonce) => send({ type: "roll", round: 1, nonce })));
  await send({ type: "roll", round: 1, nonce: "c" });
  expect(nonces).toEqual(["a", "c"]);
});

test("every request for a bot is sent, though the last is unanswered", () => {
  let sent = 0;
  const send = shareWhilePending(() => new Promise(() => sent++));
  for (let tap = 0; tap < 6; tap++) void send({ type: "add_bot" });
  expect(sent).toBe(6);
});
