import { expect, test } from "vitest";
import { refuse } from "../../game/refusal.ts";
import { TRANSLATIONS } from "../../messages/translations.ts";
import { PLAYER_NAMES } from "../made-up-names.ts";
import { reworded } from "./reworded.ts";
import { explain } from "./rule-refusals.ts";

const name = PLAYER_NAMES.removed;

test.each([
  refuse("not_starter", { starter: name }),
  refuse("not_ready", { names: ["Ann", name] }),
  refuse("number_taken", { taken: [{ name, number: 3 }] }),
  refuse("no_picks_to_replace", { name }),
])("$reason words a stand-in for its reader, and keeps the stored name in its params", (refusal) => {
  const { message, params } = reworded(explain(refusal), "de");
  expect(message).toContain(TRANSLATIONS.de.madeUpPlayerNames.removed);
  expect(JSON.stringify(params)).toContain(name);
  expect(explain(refusal).message).toContain(name);
});
