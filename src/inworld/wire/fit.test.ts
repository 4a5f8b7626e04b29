import fc from "fast-check";
import { expect, test } from "vitest";
import { shortened } from "../../protocol/text/labels.ts";
import { byteLength } from "../../protocol/text/names.ts";
import { fitted } from "./fit.ts";

test("text is cut to its bytes between whole characters, as names are everywhere else", () => {
  const character = fc.constantFrom("a", " ", "é", "e\u0301", "龍", "🎲", "🇮🇸", "👨‍👩‍👧‍👦");
  fc.assert(
    fc.property(fc.string({ unit: character, maxLength: 30 }), fc.integer({ min: 3, max: 60 }), (text, bytes) => {
      expect(fitted(text, bytes)).toBe(shortened(text, bytes, byteLength));
      expect(byteLength(fitted(text, bytes))).toBeLessThanOrEqual(bytes);
    }),
    { seed: 1, numRuns: 300 },
  );
});
