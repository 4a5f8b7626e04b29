import { expect, test } from "vitest";
import { translationFaults } from "./translation-faults.ts";

const LIVES = "{name} has {lives, plural, one {# life} other {# lives}}.";
const MOVE = "{move, select, pick {Pick} other {Roll}}";
const faultsOf = (english, translated) =>
  translationFaults({ game: { line: english } }, { game: { line: translated } });

test.each([
  [LIVES, "{name}の残りライフは{lives}。"],
  [LIVES, "{lives, plural, =0 {Plus de vie} one {# vie} other {# vies}} pour {name}"],
  [MOVE, "{move, select, pick {Wähle} other {Würfle}}"],
  ["Ask <b>{name}</b>", "<b>{name}</b> fragen"],
  ["'<'1%", "'<'1 %"],
])("%s may become %s", (english, translated) => {
  expect(faultsOf(english, translated)).toEqual([]);
});

test.each([
  [LIVES, "", "missing"],
  [LIVES, "{name} hat {lives", "malformed"],
  [LIVES, "{name} hat {lives, plural, one {# Leben}}", "malformed"],
  [LIVES, "{name} hat {lives, plural, eins {# Leben} other {# Leben}}", "no plural form"],
  [LIVES, "{name} hat Leben.", "lives is never shown"],
  [LIVES, "{name} hat {lives} {leben}.", "English has no leben"],
  [LIVES, "{name, number} hat {lives}.", "name cannot be used as number"],
  [LIVES, "Il reste {lives} vies d'{name}.", "apostrophe"],
  [MOVE, "{move, select, other {Würfle}}", "move lacks select pick"],
  [MOVE, "{move, select, pick {Wähle} give {Gib} other {Würfle}}", "cannot be used as select give"],
  ["Ask <b>{name}</b>", "{name} fragen", "b is never shown"],
  ["On {day, date, long}", "Am {day}", "day cannot be used as text"],
])("%s may not become %s: %s", (english, translated, fault) => {
  expect(faultsOf(english, translated)).toEqual([expect.stringMatching(`^game.line: .*${fault}`)]);
});

test("a renamed key is both missing and spare", () => {
  expect(translationFaults({ game: { roll: "Roll" } }, { game: { throw: "Würfeln" } })).toEqual([
    "game.roll: missing",
    "game.throw: English has no such message",
  ]);
});
