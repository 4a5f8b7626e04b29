import { describe, expect, test, vi } from "vitest";
import { Client } from "../support/client.ts";
import { type Avatar, avatar } from "../support/terminal.ts";
import { openClub, openClubMenu } from "../support/terminal-club.ts";
import { followLink, playOn, type RezzedTable, rezTable } from "../support/terminal-region.ts";
import { everyRow, traces } from "../support/traces.ts";

const rules = { lives: 1, pace: "instant" } as const;
const [ann, bo] = [avatar("Ann"), avatar("Bo")];

/** Two tables of one owner. The first is in a club, and Ann and Bo have seats at both. */
async function twoTables() {
  const club = await openClub();
  const first = await rezTable({ server: club.server, rules });
  const second = await rezTable({ server: club.server, rules, owner: first.owner });
  await club.add(first);
  for (const table of [first, second]) {
    table.avatars.push(ann, bo);
    await table.terminal.touch(ann, bo);
  }
  return { club, first, second };
}

async function playGame(table: RezzedTable) {
  await table.terminal.touch(...table.avatars);
  await table.start();
  await playOn(table);
}

async function gamesAt({ server, code }: RezzedTable) {
  const { rows } = await new Client(server.url).get(`/api/tables/${code}/leaderboard`);
  return gamesById(rows);
}

function gamesById(rows: { playerId: string; wins: number; losses: number }[]) {
  return Object.fromEntries(rows.map(({ playerId, wins, losses }) => [playerId, wins + losses]));
}

async function browserOf({ server, terminal }: RezzedTable, who: Avatar) {
  await terminal.touch(who);
  await terminal.press(who, "Open in browser");
  return followLink(server, terminal.toldTo(who).at(-1));
}

async function nameAt(browser: Client, path: string) {
  return (await browser.get(`/api/${path}/me`)).player?.name;
}

describe("a table that joins a club", () => {
  test("has its avatars merged into the club's, with their seats, records and browsers", async () => {
    const { club, first, second } = await twoTables();
    for (const table of [first, second]) await playGame(table);
    const browser = await browserOf(second, ann);
    const [annId, boId, ownerId] = await Promise.all([ann, bo, first.owner].map(first.idOf));
    expect(browser.id).not.toBe(annId);

    await club.add(second);
    const view = await second.view();
    expect(view.ownerId).toBe(ownerId);
    expect(view.players.map(({ id }) => id).sort()).toEqual([annId, boId].sort());
    expect(await gamesAt(second)).toEqual({ [annId]: 1, [boId]: 1 });
    expect(gamesById(await club.standings())).toEqual({ [annId]: 2, [boId]: 2 });
    expect(await club.server.store.tallies.of(annId)).toMatchObject({ games: 2 });
    expect((await browser.get(`/api/tables/${first.code}/me`)).player.id).toBe(annId);
    await second.command({ type: "hide_odds", hidden: true });

    await playGame(second);
    expect(gamesById(await club.standings())).toEqual({ [annId]: 3, [boId]: 3 });
  });

  test("keeps its co-hosts and its bans, and the operator's", async () => {
    const { club, first, second } = await twoTables();
    const cy = avatar("Cy");
    for (const { terminal } of [first, second]) await terminal.touch(cy);
    await second.command({ type: "set_cohost", playerId: await second.idOf(ann), cohost: true });
    await second.command({ type: "kick", playerId: await second.idOf(bo), ban: true, hide: true });
    await club.server.store.moderation.setBanned(await second.idOf(cy), true);
    await club.add(second);

    const { cohosts, banned } = await second.view();
    expect(cohosts.map(({ id }) => id).sort()).toEqual([await first.idOf(ann), club.organiser.id].sort());
    expect(banned).toMatchObject([{ id: await first.idOf(bo), name: expect.not.stringContaining("Bo") }]);
    expect(await first.names()).toEqual(["Ann", "Bo"]);
    await first.terminal.touch(cy);
    expect(first.terminal.toldTo(cy).at(-1)).toContain("banned");
  });

  test("finishes its game first, which counts once", async () => {
    const { club, first, second } = await twoTables();
    await second.start();
    await club.add(second);
    expect((await second.view()).phase).toBe("picking");
    await club.organiser.ok("POST", `/api/clubs/${club.code}/nights`, { heats: 1, tableSize: 3 });
    await second.terminal.touch(ann);
    if (second.terminal.dialogOf(ann).buttons.includes("Menu")) await second.terminal.press(ann, "Menu");
    await second.terminal.press(ann, "Enter night");
    expect(second.terminal.toldTo(ann).at(-1)).toContain("when this game is over");
    await second.terminal.touch(ann);
    await playOn(second);
    const games = { [await first.idOf(ann)]: 1, [await first.idOf(bo)]: 1 };
    expect([await gamesAt(second), gamesById(await club.standings("1"))]).toEqual([games, games]);
  });

  test("goes on from a merge that failed halfway", async () => {
    const { club, first, second } = await twoTables();
    await playGame(second);
    const failing = vi.spyOn(club.server.store.avatars.moves, "merge").mockRejectedValue(new Error("The disk is full"));
    const invite = await club.invite();
    expect((await second.host.request("POST", `/api/tables/${second.code}/club`, { invite })).status).toBe(503);
    failing.mockRestore();
    await second.terminal.settle();
    const games = { [await first.idOf(ann)]: 1, [await first.idOf(bo)]: 1 };
    expect([await gamesAt(second), gamesById(await club.standings())]).toEqual([games, games]);
    expect((await second.names()).sort()).toEqual(["Ann", "Bo"]);
  });

  test("leaves no trace of a merged avatar who is erased at another table", async () => {
    const { club, first, second } = await twoTables();
    const zed = avatar("Zebulon", "quackenbush.resident");
    for (const { terminal } of [first, second]) await terminal.touch(zed);
    await club.add(second);
    await first.terminal.press(zed, "Erase me");
    expect(first.terminal.dialogOf(zed).text).toContain("all of this club's tables");
    await first.terminal.press(zed, "Yes, erase");
    await second.terminal.settle();
    const words = ["Zebulon", "quackenbush", zed.key];
    await expect.poll(async () => traces(await everyRow(club.server.data), words)).toEqual([]);
  });

  test("keeps out an avatar whom the club has banned, even after erasure", async () => {
    const { club, first, second } = await twoTables();
    await club.add(second);
    await club.command({ type: "ban", playerId: await first.idOf(bo) });
    await first.terminal.press(bo, "Erase me", "Yes, erase");
    await second.terminal.touch(bo);
    expect(second.terminal.toldTo(bo).at(-1)).toContain("banned");
    expect(await second.names()).toEqual(["Ann"]);
  });
});

describe("a table that leaves", () => {
  test("is still its owner's, keeps its leaderboard and bans, and can come back", async () => {
    const { club, first, second } = await twoTables();
    await club.add(second);
    await playGame(second);
    await second.command({ type: "kick", playerId: await first.idOf(bo), ban: true });
    const inClub = await gamesAt(second);
    await openClubMenu(second, "Leave club", "Yes, leave");

    const [annId, boId, ownerId] = await Promise.all([ann, bo, first.owner].map(second.idOf));
    expect(annId).not.toBe(await first.idOf(ann));
    expect(ownerId).not.toBe(await first.idOf(first.owner));
    expect(await second.view()).toMatchObject({
      ...{ clubCode: null, ownerId, cohosts: [] },
      ...{ banned: [{ id: boId }], players: [{ id: annId }] },
    });
    expect(await gamesAt(second)).toEqual({ [annId]: 1, [boId]: 1 });

    await club.add(second);
    expect([await gamesAt(second), gamesById(await club.standings())]).toEqual([inClub, inClub]);
  });

  test("can no longer speak for the club's avatars, even with what it gave out before", async () => {
    const { club, first, second } = await twoTables();
    await club.add(second);
    const [fromFirst, fromSecond] = [await browserOf(first, ann), await browserOf(second, ann)];
    await second.terminal.touch(ann);
    await second.terminal.press(ann, "Open in browser");
    const secret = second.terminal.toldTo(ann).at(-1).split("#")[1];
    await second.terminal.touch(ann, bo);
    await second.start();
    await club.command({ type: "remove_table", tableCode: second.code });

    expect((await second.view()).phase).toBe("lobby");
    expect(await nameAt(fromFirst, `tables/${first.code}`)).toBe("Ann");
    expect(await nameAt(fromFirst, `tables/${second.code}`)).toBeUndefined();
    expect(await nameAt(fromSecond, `tables/${first.code}`)).toBeUndefined();
    const renamed = Object.assign(new Client(club.server.url), { token: first.code + fromSecond.token.slice(6) });
    expect(await nameAt(renamed, `tables/${first.code}`)).toBeUndefined();
    expect((await new Client(club.server.url).request("POST", "/api/links/claim", { secret })).status).toBe(404);
    await second.terminal.touch({ ...ann, displayName: "Mallory" });
    expect(await first.names()).toEqual(["Ann", "Bo"]);
  });
});

describe("a browser that is signed in as an avatar", () => {
  test("is that avatar at the club, its tables and its nights, and nobody elsewhere", async () => {
    const { club, first, second } = await twoTables();
    const other = await openClub(club.server, "Another");
    const plan = { heats: 1, tableSize: 3 };
    const [night, otherNight] = await Promise.all(
      [club, other].map(({ organiser, code }) => organiser.ok("POST", `/api/clubs/${code}/nights`, plan)),
    );
    const webTable = await club.organiser.ok("POST", `/api/clubs/${club.code}/tables`, {});
    const browser = await browserOf(first, ann);

    for (const path of [`clubs/${club.code}`, `nights/${night.code.toLowerCase()}`, `tables/${webTable.code}`]) {
      expect(await nameAt(browser, path)).toBe("Ann");
    }
    for (const path of [`clubs/${other.code}`, `nights/${otherNight.code}`, `tables/${second.code}`]) {
      expect(await nameAt(browser, path)).toBeUndefined();
    }
    const entered = await browser.ok("POST", `/api/nights/${night.code}/commands`, { type: "enter" });
    expect(entered.standings).toMatchObject([{ playerId: browser.id, avatar: true }]);
    for (const path of ["/api/tables", "/api/clubs"]) {
      const { body } = await browser.request("POST", path, { name: "Mine" });
      expect(body.error).toMatchObject({ code: "unauthenticated", reason: "avatar_outside_club" });
    }
  });

  test("has its table's cookie widened to the club, and can sign out there", async () => {
    const { club, first, second } = await twoTables();
    const { token } = await browserOf(second, ann);
    await club.add(second);
    const browser = new Client(club.server.url);
    const withCookie = (method: string, path: string, cookie: string) =>
      browser.request(method, `/api/${path}/me`, undefined, { cookie });
    const cookie = `peril_avatar_${club.code}=${token}`;

    const { headers } = await withCookie("GET", `tables/${second.code}`, `peril_avatar=${token}`);
    expect(headers.getSetCookie()).toContainEqual(expect.stringMatching(`^${cookie};.* Path=/api;`));
    const both = `${cookie}; peril_token=${club.organiser.token}`;
    expect((await withCookie("GET", `tables/${first.code}`, both)).body).toMatchObject({
      player: { name: "Ann" },
      avatar: { otherwise: { name: "Orla" } },
    });
    expect((await browser.request("GET", "/api/me", undefined, { cookie: both })).body.player.name).toBe("Orla");
    const signedOut = await withCookie("DELETE", `clubs/${club.code}`, cookie);
    expect(signedOut.headers.getSetCookie()).toEqual([expect.stringMatching(`^peril_avatar_${club.code}=;`)]);
  });
});
