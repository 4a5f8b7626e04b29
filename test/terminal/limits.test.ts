import { expect, test } from "vitest";
import { checkedReply, type RawReply } from "../support/terminal-limits.ts";

const AVATAR = "11111111-2222-4333-8444-555555555555";

const replyOf = (body: string): RawReply => ({
  status: 200,
  type: "text/plain; charset=utf-8",
  bytes: Buffer.from(body),
});
const ordering = (...orders: string[]) => replyOf(["0|2.0|0", ...orders, "end"].join("\n"));
const dialog = (text: string, ...labels: string[]) => ordering(["dialog", AVATAR, "t", text, ...labels].join("|"));

test("the test client accepts what is just within the limits", () => {
  const { orders } = checkedReply(dialog("x".repeat(511), ..."abcdefghijk", "y".repeat(23)));
  expect(orders[0]).toHaveLength(16);
});

test.each([
  ["status 500", { ...ordering(), status: 500 }],
  ["content type", { ...ordering(), type: "application/json" }],
  ["a reply of", ordering(...Array(7).fill(`say|${"x".repeat(1000)}`))],
  ["no end marker", replyOf("0|2.0|0\nsay|Hello")],
  ["call again in", replyOf("0|0.5|0\nend")],
  ["13 buttons", dialog("Text", ..."abcdefghijklm")],
  ["buttons alike", dialog("Text", "a", "a")],
  ["a blank text", dialog("Text", "")],
  ["over 23 bytes", dialog("Text", "龍".repeat(8))],
  ["over 511 bytes", dialog("é".repeat(256), "OK")],
  ["over 254 bytes", ordering(`text|-4|<1,1,1>|${"♥".repeat(85)}`)],
  ["over 1023 bytes", ordering(`say|${"é".repeat(512)}`)],
  ["a broken character", ordering(`say|${"🎲".slice(0, 1)}`)],
])("the test client fails on a breach: %s", (breach, reply) => {
  expect(() => checkedReply(reply)).toThrow(breach);
});
