import { expect, test } from "vitest";
import { TRANSLATIONS } from "../../src/messages/translations.ts";
import { Furniture } from "./furniture.ts";
import { setUpRegion } from "./region.ts";
import { Table } from "./table.ts";

const { de, ja } = TRANSLATIONS;
const { avatars, kitFile, loadOar } = await setUpRegion("Gus Guest");
const [olive, gus] = avatars;

let table: Table;
let olives: Furniture;
let guss: Furniture;

test("each avatar is told in their viewer's language that they have a seat", async () => {
  table = await Table.announcedTo(olive, await loadOar(kitFile("peril-dice.oar")));
  [olives, guss] = avatars.map((avatar) => new Furniture(avatar, table));
  for (const furniture of [olives, guss]) await furniture.untilPainted();
  const browser = await table.browserOf(olive);
  await browser.send(table.code, { type: "set_rules", rules: { picking: "together" } });
  await olive.speak("de");
  await gus.speak("ja");
  await olives.sit(2);
  await guss.reads("WAITING FOR ANOTHER PLAYER");
  await guss.sit(7);
  await gus.hears(table.key, new RegExp(`^${ja.boardPrompts.ready.split("{")[0]}`));
});

test("the host sets the table's language through German dialogs, and the boards and chat follow", async () => {
  olive.touch(table.key);
  await olive.press(table.key, de.buttons.hostMenu, de.buttons.game, de.buttons.language, "Deutsch");
  await guss.reads("NOCH NICHT BEREIT: GUS GUEST");
  gus.touch(table.key);
  await gus.press(table.key, ja.buttons.ready);
  await gus.hears(table.key, /^Gus Guest ist bereit\.$/);
});

test("a Japanese table speaks Japanese and letters its boards in English", async () => {
  await olive.press(table.key, de.buttons.language, "日本語");
  await guss.reads("WAITING FOR OLIVE OWNER TO START");
  await expect.poll(() => olive.prims.floaterOf(gus.name)?.Text).toMatch(/\n準備/);
  await olives.press("start");
  await gus.hears(table.key, /^あなたの番/);
  await olive.hears(table.key, /^Dein Zug/);
  expect(avatars.flatMap((avatar) => avatar.scriptErrors())).toEqual([]);
});
