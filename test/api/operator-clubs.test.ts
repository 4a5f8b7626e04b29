import { describe, expect, test } from "vitest";
import { busyClub } from "../support/busy-club.ts";
import { Client } from "../support/client.ts";
import { operatorOf } from "../support/operator.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";
import { newPlayers, ownServer } from "../support/shared-server.ts";

function suite(flags: () => Promise<string[]>) {
  async function consoleWithClub() {
    const server = await ownServer(["--no-rate-limit", ...(await flags())]);
    const players = await newPlayers(server, "Zoë", "Bob", "Cy", "Di");
    const [operator, codes] = [await operatorOf(server), await busyClub(players)];
    const act = (method: string, path: string) => operator.ok(method, `/api/operator/${path}`);
    const rowsOf = async (list: string) => (await act("GET", list)).rows;
    return {
      players,
      codes,
      operator,
      act,
      rowsOf,
      stranger: new Client(server.url),
      path: `/api/clubs/${codes.club}`,
    };
  }

  test("a club is found by its code, a night's, its name or its owner, and leads to its tables", async () => {
    const { players, codes, operator, rowsOf } = await consoleWithClub();
    const [owner, other] = players;
    await other.ok("POST", "/api/clubs", { name: "Elsewhere" });
    await owner.openTable();
    const listed = { code: codes.club, name: "The Crypt", ownerId: owner.id, ownerName: "Zoë", tables: 3, nights: 3 };
    for (const search of [codes.club.toLowerCase(), codes.planned, "crypt", "zoe", owner.id]) {
      expect(await rowsOf(`clubs?search=${search}`), search).toMatchObject([listed]);
    }
    expect(await rowsOf("clubs")).toMatchObject([{ name: "Elsewhere", tables: 0, nights: 0 }, listed]);
    expect(await rowsOf("clubs?only=closed")).toEqual([]);
    expect(await rowsOf(`tables?search=${codes.club}`)).toMatchObject(Array(3).fill({ clubCode: codes.club }));
    expect((await operator.request("GET", "/metrics")).text).toMatch(/^peril_nights_under_way 1$/m);
    const unknown = await operator.request("PUT", "/api/operator/clubs/BBBBBB/closure");
    expect(unknown.body.error.reason).toBe("no_such_club");
  });

  test("anyone reports a club's name, and the operator dismisses that or removes the name", async () => {
    const { players, codes, act, rowsOf, stranger, path } = await consoleWithClub();
    for (const _ of [1, 2]) await stranger.ok("POST", `${path}/reports`);
    await players[0].ok("POST", `${path}/commands`, { type: "rename", name: "Angels" });
    await act("DELETE", `players/${players[0].id}/name`);
    const reports = await rowsOf("reports");
    const club = { code: codes.club, name: "Angels" };
    expect(reports).toMatchObject([{ about: "name", shown: "The Crypt", times: 2, player: null, table: null, club }]);
    await act("DELETE", `reports/${reports[0].id}`);

    await stranger.ok("POST", `${path}/reports`);
    await act("DELETE", `clubs/${codes.club}/name`);
    expect(await rowsOf("reports")).toEqual([]);
    expect((await stranger.get(`/api/nights/${codes.finished}`)).club.name).toBe("Unnamed club");
    const subject = { clubCode: codes.club, playerId: null, tableCode: null };
    expect((await rowsOf("actions")).slice(0, 2)).toMatchObject([
      { action: "name_removed", ...subject },
      { action: "report_dismissed", ...subject },
    ]);
  });

  test("a closed club answers nobody and its nights are cancelled, and reopening brings back its past", async () => {
    const { players, codes, act, rowsOf, stranger, path } = await consoleWithClub();
    const [{ code: dealtTo }] = (await stranger.get(`/api/nights/${codes.underWay}`)).tables;
    const seasons = await stranger.get(`${path}/seasons`);
    await act("PUT", `clubs/${codes.club}/closure`);
    for (const closed of [path, `${path}/standings`, `${path}/standings.csv`, `/api/nights/${codes.finished}`]) {
      expect((await stranger.request("GET", closed)).body.error.reason, closed).toBe("club_closed");
    }
    await expect(players[0].ok("POST", `${path}/nights`, { heats: 1, tableSize: 3 })).rejects.toThrow("club_closed");
    expect(await rowsOf("clubs?only=closed")).toMatchObject([{ code: codes.club, closed: true }]);
    await expect.poll(async () => (await stranger.view(dealtTo)).reservedBy ?? null).toBeNull();

    await act("DELETE", `clubs/${codes.club}/closure`);
    expect(await stranger.get(`${path}/seasons`)).toEqual(seasons);
    for (const code of [codes.underWay, codes.planned]) {
      expect(await stranger.get(`/api/nights/${code}`)).toMatchObject({ phase: "cancelled", nextCode: null });
    }
    expect((await rowsOf("actions")).slice(0, 2)).toMatchObject(
      ["reopened", "closed"].map((action) => ({ action, clubCode: codes.club })),
    );
  });
}

describe("SQLite", () => suite(async () => []));

describe.runIf(hasPostgres)("PostgreSQL", () => {
  const postgres = usePostgres();
  suite(async () => ["--database-url", await postgres.newDatabase()]);
});
