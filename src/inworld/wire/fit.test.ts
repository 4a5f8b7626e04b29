import fc from "fast-check";
import { expect, test } from "vitest";
import { charactersOf } from "../../protocol/text/labels.ts";
import { fitted } from "./fit.ts";

test("text is cut to its bytes between whole characters, and no shorter than it must be", () => {
  const character = fc.constantFrom("a", " ", "é", "e\u0301", "龍", "🎲", "🇮🇸", "👨‍👩‍👧‍👦");
  fc.assert(
    fc.property(fc.string({ unit: character, maxLength: 30 }), fc.integer({ min: 3, max: 60 }), (text, bytes) => {
      const characters = charactersOf(text);
      const cuts = characters.map((_, kept) => `${characters.slice(0, kept).join("")}…`);
      const longest = [...cuts, text].findLast((cut) => Buffer.byteLength(cut) <= bytes);
      expect(fitted(text, bytes)).toBe(longest.replace(/ +…$/, "…"));
    }),
    { seed: 1, numRuns: 300 },
  );
});
