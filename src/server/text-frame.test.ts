import { expect, test } from "vitest";
import { Receiver } from "ws";
import { textFrame } from "./text-frame.ts";

test("frames on either side of each change of header are read back whole", () => {
  const texts = ["", "é🎲", ...[125, 126, 65_535, 65_536].map((length) => "x".repeat(length))];
  const received = [];
  const receiver = new Receiver().on("message", (data, binary) => received.push(binary ? null : String(data)));
  for (const text of texts) receiver.write(textFrame(text));
  expect(received).toEqual(texts);
});
