import { expect, test } from "vitest";
import { claimOperatorLink } from "../support/operator.ts";
import { avatar, ROOT } from "../support/terminal.ts";
import { rezTable } from "../support/terminal-region.ts";

const operatorOf = async ({ url, store }) => claimOperatorLink(url, await store.moderation.keys.createLink());

test("an object whose table is closed says so, opens no other, and goes on once it is reopened", async () => {
  const { server, terminal, code, names } = await rezTable();
  const operator = await operatorOf(server);
  await operator.ok("PUT", `/api/operator/tables/${code}/closure`);

  terminal.reportTouch(avatar("Ann"));
  for (const _ of [1, 2]) await terminal.next();
  expect(terminal.texts.get(ROOT)).toContain("has closed this table");
  expect(terminal.dueAt - Date.now()).toBeGreaterThan(50_000);
  terminal.restartScript();
  await terminal.next();
  expect((await operator.get("/api/operator/tables")).rows).toMatchObject([{ code }]);

  await operator.ok("DELETE", `/api/operator/tables/${code}/closure`);
  await terminal.settle();
  expect(terminal.texts.get(ROOT)).not.toContain("closed");
  await terminal.touch(avatar("Bo"));
  expect(await names()).toEqual(["Bo"]);
});

test("a banned avatar loses their seat, and is told why they cannot take another", async () => {
  const { server, terminal, avatars, view, names } = await rezTable({ names: ["Ann", "Rude"] });
  const operator = await operatorOf(server);
  await operator.ok("PUT", `/api/operator/players/${(await view()).players[1].id}/ban`);
  await terminal.touch(avatars[1]);
  expect(await names()).toEqual(["Ann"]);
  expect(terminal.toldTo(avatars[1]).at(-1)).toContain("has banned you");
});

test("an avatar's removed name does not come back with their next touch", async () => {
  const { server, terminal, avatars, view, names } = await rezTable({ names: ["Ann", "Rude"] });
  const operator = await operatorOf(server);
  await operator.ok("DELETE", `/api/operator/players/${(await view()).players[1].id}/name`);
  await terminal.touch(avatars[1]);
  expect(await names()).toEqual(["Ann", expect.not.stringContaining("Rude")]);
  expect([...terminal.texts.values()].join()).not.toContain("Rude");
});
