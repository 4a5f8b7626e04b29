import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { rezTable } from "../support/terminal-region.ts";

test("a co-host is offered only the bans that would be accepted", async () => {
  const { terminal, owner, avatars, command, idOf } = await rezTable({ names: ["Ann", "Bob", "Cy"] });
  const [ann, bob] = avatars;
  await terminal.touch(owner);
  await terminal.press(owner, "Join");
  for (const who of [ann, bob]) await command({ type: "set_cohost", playerId: await idOf(who), cohost: true });
  await terminal.touch(ann);
  await terminal.press(ann, "Host menu", "Players", "Ban");
  expect(terminal.dialogOf(ann).buttons).toEqual(["Cy", "< Back"]);
});

test.each([
  ["pictures", (key: string, id: number) => `picture|p${id}|${key}|${randomUUID()}`],
  ["names", (key: string, id: number) => `answer|n${id}|${key}|Ann${id}|ann|x|x`],
])("a flood of new %s is limited like any other commands", async (_, input) => {
  const { terminal, avatars, events } = await rezTable({ names: ["Ann"] });
  for (let call = 0; call < 10; call++) {
    terminal.inputs = Array.from({ length: 300 }, (_, id) => input(avatars[0].key, id));
    await terminal.post(terminal.body());
  }
  const changes = (await events()).filter(({ type }) => type === "profile_changed");
  expect(changes.length).toBeGreaterThan(50);
  expect(changes.length).toBeLessThanOrEqual(120);
});
