import { expect, test } from "vitest";
import { englishGroups } from "../../../scripts/messages/catalogue.ts";
import { refuse } from "../../game/refusal.ts";
import { reworded } from "./reworded.ts";
import { explain } from "./rule-refusals.ts";

/** The page makes its connection's refusals itself. */
const groups = englishGroups().filter(({ name }) => name.endsWith("Refusals") && name !== "connectionRefusals");

test.each(groups)("$name can be reworded", ({ messages }) => {
  const plain = messages.filter(({ english }) => !english.includes("{"));
  const values = { club: "ABCDE" };
  for (const { key: reason, english } of plain.length > 0 ? plain : messages) {
    const refusal = { code: "invalid", reason, params: values, message: english };
    expect(reworded(refusal, "ja").message, reason).toMatch(/[\u3040-\u30ff]/);
  }
});

test("no two refusals share a reason, by which they are reworded", () => {
  const reasons = groups.flatMap(({ messages }) => messages.map(({ key }) => key));
  expect(reasons.filter((reason, index) => reasons.indexOf(reason) !== index)).toEqual([]);
});

test("only the message changes", () => {
  const refusal = explain(refuse("out_of_range", { die: 6 }));
  expect(reworded(refusal, "de")).toEqual({ ...refusal, message: expect.stringContaining("6") });
  expect(reworded(refusal, "de").message).not.toBe(refusal.message);
});
