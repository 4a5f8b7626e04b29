import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { onEveryDatabase } from "../../test/support/stores.ts";
import { QUICK_RULES } from "../game/house-rules.ts";
import { NightDraft } from "../nights/draft.ts";
import { plannedNight } from "../nights/evolve.ts";
import { migrate } from "../store/database/migrations.ts";
import { TABLE_KEYS } from "../store/database/schema.ts";
import { importPages } from "../store/logs/leaderboard-backlog.ts";
import { newCode } from "../store/random-keys.ts";
import { CLEANUP_EVERY, CleanupJob } from "./cleanup-job.ts";
import { Tables } from "./tables.ts";

const DAY = 24 * 60 * 60_000;
const PICTURE = { mediaType: "image/png", bytes: Buffer.from([0, 255, 1]) };

const CANCELLED = { type: "cancelled", reason: "host" };
const entered = ({ id }) => ({ type: "entered", playerId: id, avatar: false });

const each = (names: string, step: string) => names.split(" ").map((name) => `${step} ${name}`);
const UNDO_FORMAT_8 = [
  ...each("clubs club_people club_tables club_invites seasons club_standings", "drop table"),
  ...each("nights night_events entries reserved_tables", "drop table"),
  ...each("players_by_home_club_avatar_key players_by_merged_into", "drop index"),
  ...each("home_club merged_into", "alter table players drop column"),
];
const UNDO_FORMAT_7 = [
  ...each("operator_keys reports operator_actions mentions removals rewrites wipes pending_imports", "drop table"),
  ...each("players_by_created_at_id players_by_erased_at tables_by_created_at_code tables_by_closed_at", "drop index"),
  ...each("imports_by_merged_into_table_code imports_by_table_code_merged_into standings_by_rank", "drop index"),
  "create index standings_by_rank on standings (table_code)",
  ...each("banned_at erased_at removed_name removed_picture", "alter table players drop column"),
  "alter table tables drop column closed_at",
  "alter table standings drop column edition",
];

/** The tables' own timer never fires here. `sweep` is one run of the job on a server that holds `loaded`. */
async function serverOn(store) {
  vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const fail = (error) => expect.soft(error).toBeUndefined();
  const start = async () => {
    const started = await Tables.start({ store, newSeed: () => "1".repeat(64), limitCommand() {}, onError: fail });
    onTestFinished(() => started.close());
    return started;
  };
  const tables = await start();
  return {
    tables,
    start,
    wait: (days) => vi.setSystemTime(Date.now() + days * DAY),
    players: (...names) => Promise.all(names.map((name) => store.players.create(name))),
    open: (owner) => tables.create({ name: owner.name, ownerId: owner.id, rules: { turnSeconds: 0 } }),
    found: (owner) => store.clubs.create({ name: owner.name, ownerId: owner.id, timeZone: "UTC" }),
    openAt: ({ code, name, ownerId }) => tables.create({ name, ownerId, club: { code, kind: "listed" } }),
    /** Stores a night, and then these facts. Gives its code. */
    async plan({ code: clubCode }, changes = {}, ...facts) {
      const plan = { heats: 1, tableSize: 3, rules: QUICK_RULES, breakSeconds: 0, startsAt: null, weekly: false };
      const planned = {
        type: "planned",
        code: newCode(),
        clubCode,
        plan: { ...plan, ...changes },
        missedWeeks: 0,
      };
      await store.nights.plan(planned);
      const draft = new NightDraft(plannedNight(planned), Date.now());
      for (const fact of facts) draft.add(fact);
      if (facts.length > 0) await store.nights.append(plannedNight(planned), draft);
      return planned.code;
    },
    insert: (what, row) => store.query.insertInto(what).values(row).execute(),
    names: async (what) => (await store.query.selectFrom(what).select("name").execute()).map(({ name }) => name).sort(),
    count: async (what) => (await store.query.selectFrom(what).selectAll().execute()).length,
    sweep: (...loaded) =>
      new CleanupJob(store, new Map(loaded.map((table) => [table.state.code, table])), fail).run(Date.now()),
  };
}

async function send(table, actor, ...commands) {
  for (const command of commands) expect(await table.submit(actor, command)).toBeUndefined();
}

/** Leaves no seat and no leaderboard row behind. */
async function playAndReset(table, owner, guest) {
  await send(table, guest, { type: "join" });
  await send(table, owner, { type: "add_bot" });
  await send(table, guest, { type: "start" });
  await send(table, owner, { type: "reset", what: "all" });
}

onEveryDatabase((openStore) => {
  test("after 30 days, and not before, unplayed tables and players go with all that is theirs", async () => {
    const store = await openStore();
    const { players, open, wait, sweep, count } = await serverOn(store);
    const [ann] = await players(...Array.from({ length: 25 }, (_, index) => `Guest ${index}`));
    const table = await open(ann);
    await send(table, ann, { type: "join" });
    await store.pictures.set(ann.id, PICTURE);
    await store.signInLinks.create(ann.id, "device");
    await store.terminals.create(table.state.code, "object", "owner");
    await store.pictures.set((await store.avatars.playerFor(table.state.code, "key", "Ava")).id, PICTURE);
    wait(29.99);
    await sweep();
    expect([await count("tables"), await count("players")]).toEqual([1, 26]);
    wait(0.1);
    await Promise.all([sweep(), sweep()]);
    for (const what of "tables events games seats terminals players tokens links pictures".split(" "))
      expect(await count(what), what).toBe(0);
  });

  test("a table stays if it was played at, holds records, can be recovered, is rezzed, visited or loaded", async () => {
    const store = await openStore();
    const { players, open, wait, sweep, names, start } = await serverOn(store);
    const kept = ["imported", "loaded", "played", "recoverable", "rezzed", "visited"];
    const owners = await players(...kept, "idle");
    const [imported, loaded, played, , rezzed, visited] = await Promise.all(owners.map(open));
    const pages = importPages([{ id: "old", name: "Old", wins: 1, losses: 0 }]);
    const fact = { type: "leaderboard_changed", how: "imported" };
    await imported.changeProjections(async () => ({ fact, projections: [{ kind: "imported", pages, gains: [] }] }));
    await store.leaderboards.backlog.applyImports(imported.state.code);
    await playAndReset(played, owners[2], owners[2]);
    await store.signInLinks.create(owners[3].id, "recovery");
    await store.terminals.markCalled(await store.terminals.create(rezzed.state.code, "object", "owner"));
    wait(20);
    await (await start()).open(visited.state.code);
    wait(11);
    await sweep(loaded);
    expect([await names("tables"), await names("players")]).toEqual([kept, kept]);
  });

  test("a player stays who played, sits, co-hosts, is banned, is on a leaderboard or came back", async () => {
    const store = await openStore();
    const { players, open, wait, sweep, names } = await serverOn(store);
    const kept = ["back", "banned", "cohost", "owner", "played", "ranked", "seated"];
    const [back, banned, cohost, owner, played, ranked, seated, pardoned] = await players(...kept, "pardoned", "idle");
    const table = await open(owner);
    await playAndReset(table, owner, played);
    await send(table, seated, { type: "join" });
    for (const { id } of [banned, pardoned]) await send(table, owner, { type: "kick", playerId: id, ban: true });
    await send(table, owner, { type: "unban", playerId: pardoned.id });
    await send(table, owner, { type: "set_cohost", playerId: cohost.id, cohost: true });
    const projections = [{ kind: "merged", importedId: "old", playerId: ranked.id, wins: 1, losses: 0 }];
    await table.changeProjections(async () => ({ fact: { type: "leaderboard_changed", how: "merged" }, projections }));
    wait(31);
    await store.players.withToken(back.token);
    await sweep();
    expect(await names("players")).toEqual(kept);
  });

  test("a club that never played goes after 30 days, with its tables, nights and people", async () => {
    const store = await openStore();
    const { players, found, openAt, plan, insert, wait, sweep, count } = await serverOn(store);
    const [ann, bob, cy] = await players("Ann", "Bob", "Cy");
    const club = await found(ann);
    const club_code = club.code;
    await send(await openAt(club), bob, { type: "join" });
    await plan(club, {}, entered(cy));
    await plan(club, { weekly: true }, entered(cy), CANCELLED, { type: "next_planned", code: "BBBBBB" });
    await insert("club_people", { club_code, player_id: bob.id, role: "cohost" });
    await insert("club_invites", { hash: "a", club_code, expires_at: Date.now() + 99 * DAY });
    await insert("seasons", { club_code, number: 1, began_at: 0, ended_at: 1 });
    await insert("players", { id: "ava", name: "Ava", created_at: Date.now(), home_club: club_code, avatar_key: "k" });
    await store.moderation.reports.addClubName(club_code, club.name);
    wait(29.99);
    await sweep();
    expect(await Promise.all(["clubs", "nights", "tables", "players"].map(count))).toEqual([1, 2, 1, 4]);
    wait(0.1);
    await Promise.all([sweep(), sweep()]);
    for (const what of Object.keys(TABLE_KEYS)) expect(await count(what), what).toBe(0);
  });

  test("a club stays that played, was visited, has a night to come or has a table that stays", async () => {
    const store = await openStore();
    const { players, found, openAt, plan, insert, wait, sweep, names, start } = await serverOn(store);
    const kept = ["planned", "played", "recoverable", "rezzed", "table played", "table visited", "visited"];
    const owners = await players(...kept, "idle");
    const clubs = await Promise.all(owners.map(found));
    const [planned, played, recoverable, , , , visited] = clubs;
    const [, , , rezzed, tablePlayed, tableVisited] = await Promise.all(clubs.map(openAt));
    await plan(planned, { startsAt: Date.now() + 60 * DAY });
    await insert("club_standings", {
      club_code: played.code,
      season: 0,
      player_id: "a",
      wins: 1,
      losses: 0,
      nights_won: 0,
    });
    await store.signInLinks.create(recoverable.ownerId, "recovery");
    await store.terminals.markCalled(await store.terminals.create(rezzed.state.code, "object", "owner"));
    await playAndReset(tablePlayed, owners[4], owners[4]);
    wait(20);
    await store.lastUsed.club(visited.code);
    await (await start()).open(tableVisited.state.code);
    wait(11);
    await sweep();
    for (const what of ["clubs", "tables", "players"]) expect(await names(what), what).toEqual(kept);
  });

  test("a club keeps its owner, people, avatars, ranked players and entrants", async () => {
    const store = await openStore();
    const { players, found, open, plan, insert, wait, sweep, names } = await serverOn(store);
    const [owner, banned, cohost, entrant, ranked, left] = await players(
      ..."owner banned cohost entrant ranked left idle".split(" "),
    );
    const club = await found(owner);
    const club_code = club.code;
    await plan(club, { startsAt: Date.now() + 60 * DAY }, entered(entrant));
    await insert("club_people", { club_code, player_id: banned.id, role: "banned" });
    await insert("club_people", { club_code, player_id: cohost.id, role: "cohost" });
    await insert("club_standings", { club_code, season: 0, player_id: ranked.id, wins: 1, losses: 0, nights_won: 0 });
    await insert("players", { id: "a", name: "avatar", created_at: Date.now(), home_club: club_code, avatar_key: "k" });
    const table_code = (await open(left)).state.code;
    await insert("club_tables", { club_code, table_code, kind: "listed", added_at: 0, left_at: 1 });
    wait(31);
    await sweep();
    expect(await names("players")).toEqual(["avatar", "banned", "cohost", "entrant", "owner", "ranked"]);
  });

  test("a night goes if it never started and is forgotten, and a one-time code once it expires", async () => {
    const store = await openStore();
    const { players, found, plan, insert, wait, sweep, count } = await serverOn(store);
    const [ann] = await players("Ann");
    const club = await found(ann);
    const dealt = { type: "dealt", deal: { number: 1, phase: "heat", heat: 1, tables: [], sittingOut: [] } };
    await plan(club, {}, entered(ann));
    await plan(club, {}, entered(ann), CANCELLED);
    const kept = [
      await plan(club, { startsAt: Date.now() + 2 * DAY }),
      await plan(club, {}, dealt, CANCELLED),
      await plan(club, { weekly: true }, CANCELLED, { type: "next_planned", code: "BBBBBB" }),
      await plan(club),
    ];
    for (const days of [30, 32]) {
      await insert("club_invites", { hash: `${days}`, club_code: club.code, expires_at: Date.now() + days * DAY });
    }
    wait(20);
    await insert("night_events", { night_code: kept[3], seq: 2, at: Date.now(), fact: JSON.stringify(entered(ann)) });
    wait(11);
    await sweep();
    for (const [what, column] of [
      ["nights", "code"],
      ["night_events", "night_code"],
    ]) {
      const rows = await store.query.selectFrom(what).select(column).distinct().execute();
      expect(rows.map((row) => row[column]).sort()).toEqual(kept.sort());
    }
    expect([await count("entries"), await count("club_invites")]).toEqual([0, 1]);
  });

  test("whoever arrives during a sweep finds a whole table, or none", async () => {
    const store = await openStore();
    const { players, open, wait, sweep, start, names } = await serverOn(store);
    const opened = await Promise.all((await players(..."abcdefghijklmnop")).map(open));
    wait(31);
    const other = await start();
    const [, ...found] = await Promise.all([sweep(), ...opened.map(({ state }) => other.open(state.code))]);
    expect(await names("tables")).toEqual(found.flatMap((table) => table?.state.name ?? []));
  });

  test("a server that still holds a swept table stops writing to it, and clears up", async () => {
    const store = await openStore();
    const { players, open, wait, sweep, count } = await serverOn(store);
    const [ann] = await players("Ann");
    const table = await open(ann);
    wait(31);
    await sweep();
    await send(table, ann, { type: "join" });
    await sweep(table);
    expect(await table.submit(ann, { type: "leave" })).toMatchObject({ code: "not_found" });
    expect([await count("events"), await count("seats")]).toEqual([0, 0]);
  });

  test("a server sweeps an hour after it starts, and not at once", async () => {
    const store = await openStore();
    const { players, wait, start, count } = await serverOn(store);
    await players("Ann");
    wait(31);
    const job = new CleanupJob(store, new Map(), expect.unreachable);
    await job.runIfDue(Date.now());
    expect(await count("players")).toBe(1);
    await start();
    wait(CLEANUP_EVERY / DAY);
    await vi.waitFor(async () => expect(await count("players")).toBe(0), 20_000);
  });

  test("an upgrade from format 3 gives the full 30 days, and finds who played or was banned", async () => {
    const store = await openStore();
    const { players, open, wait, sweep, names } = await serverOn(store);
    const [owner, played, banned, idle] = await players("owner", "played", "banned", "idle");
    const [table] = await Promise.all([open(owner), open(idle)]);
    await playAndReset(table, owner, played);
    await send(table, owner, { type: "kick", playerId: banned.id, ban: true });
    const undoing = ["tables", "players"].flatMap((name) => [
      `drop index ${name}_by_last_use`,
      ...["touched_at", "played"].map((column) => `alter table ${name} drop column ${column}`),
    ]);
    undoing.push(
      ...["user_name", "wants_dialogs", "language"].map((column) => `alter table players drop column ${column}`),
    );
    undoing.push("drop table ties", "drop index tokens_by_player_id", "drop index standings_by_player_id");
    undoing.push("alter table terminals drop column called_at", "update format set version = 3");
    for (const step of [...UNDO_FORMAT_8, ...UNDO_FORMAT_7, ...undoing]) await sql.raw(step).execute(store.query);
    wait(400);
    await migrate(store.database);
    wait(29.9);
    await sweep();
    expect(await names("tables")).toEqual(["idle", "owner"]);
    wait(0.2);
    await sweep();
    expect([await names("tables"), await names("players")]).toEqual([["owner"], ["banned", "owner", "played"]]);
  });
});
