import { expect, test } from "vitest";
import { TRANSLATIONS } from "../../src/messages/translations.ts";
import { avatar } from "../support/terminal.ts";
import { FurnishedTerminal } from "../support/terminal-furniture.ts";
import { codeOf, localServer, rezFurniture, rezTable } from "../support/terminal-region.ts";

const { de, es, fr, ja } = TRANSLATIONS;
const speaking = (language, name = "Ann") => ({ ...avatar(name), language });

test("each avatar is prompted and refused in their viewer's language, while chat follows the table's", async () => {
  const { terminal, command, start, avatars, touch } = await rezFurniture({ rules: { picking: "together" } });
  await command({ type: "set_language", language: "es" });
  avatars.push(speaking("de"), speaking("ja", "Bo"), speaking("", "Private"), speaking("it", "Gio"));
  for (const who of avatars) await terminal.sit(who);
  await start();
  const [german, japanese, secretive, italian] = avatars;
  const promptOf = (who) => terminal.toldTo(who).at(-1);
  const opening = ({ boardPrompts }) => boardPrompts.pick.split("{")[0];
  expect(promptOf(german)).toContain(opening(de));
  expect(promptOf(japanese)).toMatch(/[\u3040-\u30ff]/);
  expect(promptOf(secretive)).toContain(opening(es));
  expect(promptOf(italian)).toContain("Your turn");
  expect(terminal.said).toContain(es.announcements.ready.replace("{name}", "Ann"));

  await touch(german, "pick_for_me");
  await touch(german, "pick_for_me");
  expect(promptOf(german)).toBe(de.ruleRefusals.already_picked);
});

test("a dialog that is open when the viewer's language changes still works, and the next is in the new one", async () => {
  const { terminal, owner, view } = await rezFurniture();
  owner.language = "fr";
  await terminal.touch(owner);
  await terminal.press(owner, fr.buttons.hostMenu, fr.buttons.security);
  owner.language = "ja";
  await terminal.press(owner, fr.buttons.lock);
  expect((await view()).locked).toBe(true);
  expect(terminal.dialogOf(owner).buttons).toContain(ja.buttons.unlock);
});

test("at a table of the first release dialogs follow the table, and one that is open outlasts a change", async () => {
  const { terminal, avatars, hostMenu, view } = await rezTable({ names: ["Ann", "Bo"] });
  const [ann] = avatars;
  await hostMenu("Game", "Language", "Deutsch");
  await terminal.press(ann, "Ready");
  expect(await view()).toMatchObject({ language: "de", players: [{ ready: true }, { ready: false }] });
  await terminal.touch(ann);
  expect(terminal.dialogOf(ann).buttons).toContain(de.buttons.notReady);
  expect(terminal.floaters.get(0).text).not.toMatch(/ready/i);
});

test("a ticket from before dialogs had languages is English", async () => {
  const { terminal, avatars, command, view } = await rezTable({ names: ["Ann"] });
  const open = terminal.dialogOf(avatars[0]);
  await command({ type: "set_language", language: "ja" });
  terminal.reportAnswer(avatars[0], "Ready", { ...open, ticket: open.ticket.replace(".en:", ":") });
  await terminal.settle();
  expect((await view()).players[0].ready).toBe(true);
});

test("a new table takes its owner's language, and tells them of a bad notecard in it", async () => {
  const server = await localServer();
  const terminal = Object.assign(new FurnishedTerminal(server, speaking("fr")), { config: ["nonsense"] });
  await terminal.settle();
  expect(terminal.toldTo(terminal.owner)).toContain(fr.configProblems.notASetting.replace("{line}", "1"));
  const events = await server.store.logs.events(codeOf(terminal), 0);
  expect(events.at(-1)).toMatchObject({ type: "language_set", language: "fr" });
});

test("the script's own answers are in the seated avatars' language while they share one", async () => {
  const { terminal } = await rezFurniture();
  const taken = () => terminal.fieldsOf("words").findLast(([name]) => name === "taken")[1];
  await terminal.sit(speaking("de"));
  expect(taken()).toBe(de.choiceWords.taken);
  await terminal.sit(speaking("fr", "Bo"));
  expect(taken()).toBe("{number} is taken. Touch another.");
});
