import { expect, test } from "vitest";
import { rezTable } from "../support/terminal-region.ts";

/** Every pattern in the viewer's llurlentry.cpp needs one of these. */
const ACTED_ON = /:\/\/|[\w.-]@[\w.-]+\.[a-z]{2}|<nolink>|<icon|^\/me /i;

test("names that are alike in their first ten characters differ there on buttons", async () => {
  const names = ["Alexandra Smith", "Alexandra Jones", "Bartholomew", "Bartholomew", "Ann", "Ann", "Maximiliana Rose"];
  const { terminal, owner, hostMenu, names: seated } = await rezTable({ names });
  await hostMenu("Players", "Kick");
  const { text, buttons } = terminal.dialogOf(owner);
  expect(new Set(buttons.map((label) => label.slice(0, 10))).size).toBe(8);
  expect(buttons.filter((label) => /^.{1,6} #[\w-]{2,}$/.test(label) && label.length <= 10)).toHaveLength(6);
  expect(buttons).toContain("Maximiliana Rose");

  const [, tag] = /^Alexandra Jones (#.+)$/m.exec(text);
  await terminal.press(
    owner,
    buttons.find((label) => label.endsWith(tag)),
  );
  expect(await seated()).toEqual(names.toSpliced(1, 1));
});

test.each([
  "[https://x.example Free]",
  "secondlife:///app/chat/0/hi",
  "[secondlife:///app/a b]",
  "a@b.com",
  "<nolink>a</nolink>",
  "<icon>a</icon>",
  "/me wins",
])("a player called %s is plain text in chat, messages and dialogs", async (name) => {
  const table = await rezTable({ names: [name, "Bo"], rules: { picking: "together" } });
  const { terminal, avatars, owner } = table;
  await table.start();
  const before = terminal.toldTo(owner).length;
  await terminal.press(avatars[0], "1");
  await terminal.press(avatars[1], "1");
  await table.hostMenu("Troubleshooting", "Debug state");

  const told = [...terminal.toldTo(avatars[1]), ...terminal.toldTo(owner).slice(before)];
  for (const texts of [terminal.said, told, terminal.fieldsOf("dialog").map(([, , text]) => text)]) {
    expect(texts.join().replaceAll(" ", "")).toContain(name.replaceAll(" ", ""));
    for (const text of texts) expect(text).not.toMatch(ACTED_ON);
  }
});
