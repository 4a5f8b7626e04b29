import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { Terminal } from "../support/terminal.ts";
import { codeOf, followLink, rezTable } from "../support/terminal-region.ts";

test.each(["", "guessed"])("forged headers and keys with the token %j get only a new table", async (token) => {
  const { server, terminal, owner, code, view } = await rezTable({ names: ["Ann"] });
  const { seq } = await view();
  const headers = { "X-SecondLife-Object-Key": terminal.key, "X-SecondLife-Owner-Key": owner.key };
  const forger = Object.assign(new Terminal(server, owner), { key: terminal.key, token, headers });
  await forger.touch(owner);
  await forger.press(owner, "Host menu", "Reset", "Reset both", "Yes, reset");
  expect([undefined, code]).not.toContain(codeOf(forger));
  expect((await view()).seq).toBe(seq);
});

test("the same avatar at another table is another player, whose link reaches nothing here", async () => {
  const here = await rezTable({ names: ["Ann"] });
  const there = await rezTable({ server: here.server });
  const [ann] = here.avatars;
  await there.terminal.touch(ann, here.owner);
  for (const who of [ann, here.owner]) {
    await there.terminal.press(who, "Open in browser");
    const browser = await followLink(here.server, there.terminal.toldTo(who).at(-1));
    expect(browser.id).not.toBe(await here.idOf(who));
    expect(await browser.refusal(here.code, { type: "leave" })).toBe("unauthenticated");
    expect(await browser.refusal(here.code, { type: "lock", locked: true })).toBe("unauthenticated");
  }
});

test("one table's ticket does nothing at another", async () => {
  const here = await rezTable({ names: ["Ann"] });
  const there = await rezTable({ server: here.server });
  const [ann] = here.avatars;
  await there.terminal.touch(ann);
  there.terminal.reportAnswer(ann, "Leave", here.terminal.dialogOf(ann));
  await there.terminal.settle();
  expect([await here.names(), await there.names()]).toEqual([["Ann"], ["Ann"]]);
});

test("an object's token is not a player's, and a player's is not an object's", async () => {
  const { server, terminal, owner, host, code } = await rezTable();
  const program = Object.assign(new Client(server.url), { token: terminal.token });
  expect(await program.refusal(code, { type: "lock", locked: true })).toBe("unauthenticated");
  const object = Object.assign(new Terminal(server, owner), { token: host.token });
  await object.settle();
  expect([undefined, code]).not.toContain(codeOf(object));
});
