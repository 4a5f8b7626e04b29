import { expect, test, vi } from "vitest";
import { PARTS as FURNITURE } from "../../src/inworld/furniture/parts.ts";
import { TestTable } from "../support/game.ts";
import { avatar } from "../support/terminal.ts";
import { openClub, openClubMenu } from "../support/terminal-club.ts";
import { ATLAS, PARTS, playOn, rezTable } from "../support/terminal-region.ts";
import { displayStateOf, Wall } from "../support/wall.ts";

test("a wrong code says so and asks again, an empty one goes back, and a right one works once", async () => {
  const club = await openClub();
  const [table, other] = [await rezTable({ server: club.server }), await rezTable({ server: club.server })];
  const { terminal, owner } = table;
  await openClubMenu(table, "Join a club");
  await terminal.type(owner, "nonsense | %7C é");
  expect(terminal.toldTo(owner).at(-1)).toContain("not known here");
  await terminal.type(owner, "");
  await terminal.press(owner, "Join a club");

  const invite = await club.invite();
  const deliveries = ["reply lost" as const];
  terminal.delivery = () => deliveries.pop() ?? "delivered";
  await terminal.type(owner, ` ${invite.toLowerCase()} `);
  expect(terminal.toldTo(owner).at(-1)).toBe("This table is now part of The Crypt.");
  expect((await table.view()).clubCode).toBe(club.code);

  await openClubMenu(other, "Join a club");
  await other.terminal.type(other.owner, invite);
  expect(other.terminal.toldTo(other.owner).at(-1)).toContain("already been used");
});

test("guessing codes is limited", async () => {
  const club = await openClub();
  const table = await rezTable({ server: club.server });
  await openClubMenu(table, "Join a club");
  for (let guess = 0; guess < 40; guess++) await table.terminal.type(table.owner, "BCDF-GHJK");
  expect(table.terminal.toldTo(table.owner).at(-1)).toMatch(/too many/i);
});

test("only the owner has the club's menu", async () => {
  const table = await rezTable({ names: ["Ann"] });
  const [ann] = table.avatars;
  await table.command({ type: "set_cohost", playerId: await table.idOf(ann), cohost: true });
  await table.terminal.touch(ann);
  await table.terminal.press(ann, "Host menu");
  expect(table.terminal.dialogOf(ann).buttons).not.toContain("Club");
});

test("the leaderboard can show the club's season, with the games of its other tables", async () => {
  const club = await openClub();
  const { server } = club;
  const shown = await rezTable({ server, parts: PARTS, atlas: ATLAS });
  const played = await rezTable({ server, names: ["Ann", "Bo"], rules: { lives: 1, pace: "instant" } });
  for (const table of [shown, played]) await club.add(table);
  await played.start();
  await playOn(played);
  const text = () => shown.terminal.texts.get(PARTS.leaderboard);

  await openClubMenu(shown, "Show season");
  expect(text()).toMatch(/^SEASON 1\n1\. (Ann|Bo) 1W 0L\n2\. (Ann|Bo) 0W 1L$/);
  await club.command({ type: "close_season", season: 1 });
  await shown.terminal.settle();
  expect(text()).toBe("SEASON 2\nNo games yet");
  await shown.terminal.press(shown.owner, "Show table's");
  expect(text()).toBe("LEADERBOARD\nNo games yet");
});

test("on the furniture, the season heads each page of nine", () => {
  const leaders = Array.from({ length: 10 }, (_, at) => ({ playerId: `p${at}`, name: `N${at}`, wins: 1, losses: at }));
  const rowsOn = (leaderboardPage: number) =>
    new Wall(displayStateOf(new TestTable(), { leaders, season: 12, leaderboardPage }))
      .text(FURNITURE.leaderboard.columns.flat(), 10)
      .map((row) => row.trim().replace(/ +/g, " "));
  expect(rowsOn(0)).toMatchObject({ 0: "SEASON 12", 1: "1N0 1-0", 9: "9N8 1-8" });
  expect(rowsOn(1).slice(0, 3)).toEqual(["SEASON 12", "10N9 1-9", ""]);
});

test("a club's table is marked as seen every 20 s, and another's calls touch nothing of any club", async () => {
  const club = await openClub();
  const { store } = club.server;
  const table = await rezTable({ server: club.server });
  const spies = [vi.spyOn(store.clubs.tables, "linkOf"), vi.spyOn(store.clubs, "find")];
  const marking = vi.spyOn(store.clubs.tables, "markSeen");
  await table.terminal.touch(avatar("Ann"));
  for (const spy of [...spies, marking]) expect(spy).not.toHaveBeenCalled();

  await club.add(table);
  for (const until = Date.now() + 70_000; Date.now() < until; ) await table.terminal.next();
  expect(marking).toHaveBeenCalledTimes(4);
  expect((await club.organiser.get(`/api/clubs/${club.code}`)).tables).toMatchObject([{ online: true }]);
});
