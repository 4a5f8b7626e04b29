import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { beat, ClubClient, onEveryServer, refusalIn, startDuel } from "../support/clubs.ts";

const ids = (people: { id: string }[]) => people.map(({ id }) => id);

onEveryServer((players) => {
  test("a club is founded with a name, and anyone can read it by its code in any case", async () => {
    const [ann, bob] = await players("Ann", "Bob");
    const made = await ann.request("POST", "/api/clubs", { name: "  The Crypt " });
    expect([made.status, made.body]).toEqual([201, { code: expect.any(String), name: "The Crypt", ownerId: ann.id }]);
    const club = new ClubClient(ann, made.body.code);
    await club.send({ type: "rename", name: "The Vault" });

    expect(await new Client(bob.url).get(club.path.toLowerCase())).toMatchObject({
      code: club.code,
      name: "The Vault",
      ownerName: "Ann",
      timeZone: "UTC",
      season: { number: 1, endsAt: null },
      tables: [],
    });
    expect((await ann.get("/api/me/clubs")).clubs).toEqual([{ ...made.body, name: "The Vault" }]);
    expect((await bob.get("/api/me/clubs")).clubs).toEqual([]);
  });

  test("bad requests are refused with their cause", async () => {
    const [ann] = await players("Ann");
    const club = await ClubClient.found(ann);
    const ask = async (method: string, path: string, body?: unknown) =>
      refusalIn(await ann.request(method, path, body));

    expect(refusalIn(await new Client(ann.url).request("POST", "/api/clubs", { name: "X" }))).toBe("401 no_identity");
    expect(await ask("POST", "/api/clubs", { name: " " })).toBe("400 name_blank");
    expect(await ask("POST", "/api/clubs", { name: "X", timeZone: "Mars/Olympus" })).toBe("400 bad_field");
    for (const code of ["BBBBBB", "nonsense", "%00"]) {
      for (const path of ["", "/standings", "/standings.csv", "/seasons", "/bans"]) {
        expect(await ask("GET", `/api/clubs/${code}${path}`)).toBe("404 no_such_club");
      }
    }
    for (const query of ["season=0", "season=1.5", "season=last", "offset=-1"]) {
      expect(await ask("GET", `${club.path}/standings?${query}`)).toBe("400 bad_field");
    }
    expect(await ask("GET", `${club.path}/standings.csv?season=2`)).toBe("404 no_such_season");
    for (const [command, refusal] of [
      [{ type: "explode" }, "400 bad_field"],
      [{ type: "set_seasons", timeZone: "Mars/Olympus", monthly: true }, "400 unknown_time_zone"],
      [{ type: "close_season", season: 2 }, "404 no_such_season"],
      [{ type: "set_cohost", playerId: "nobody", cohost: true }, "404 no_such_player"],
      [{ type: "set_cohost", playerId: ann.id, cohost: false }, "400 club_owner_is_host"],
      [{ type: "ban", playerId: "bot-1" }, "404 no_such_player"],
      [{ type: "ban", playerId: ann.id }, "400 cannot_ban_club_owner"],
      [{ type: "unban", playerId: ann.id }, "404 not_banned_from_club"],
      [{ type: "add_table", tableCode: "\u0000" }, "403 not_your_table"],
      [{ type: "remove_table", tableCode: "\u0000" }, "404 table_not_in_club"],
      [{ type: "show_season", tableCode: await ann.openTable(), shown: true }, "404 table_not_in_club"],
    ]) {
      expect([command, await club.refusal(command)]).toEqual([command, refusal]);
    }
  });

  test("a co-host may ban and open tables, and the rest is the owner's", async () => {
    const [ann, bob, cy, dee] = await players("Ann", "Bob", "Cy", "Dee");
    const club = await ClubClient.found(ann);
    for (const { id } of [bob, dee]) await club.send({ type: "set_cohost", playerId: id, cohost: true });
    const tableCode = await club.as(bob).openTable();
    expect((await bob.view(tableCode)).ownerId).toBe(ann.id);
    expect((await bob.get("/api/me/clubs")).clubs).toMatchObject([{ code: club.code }]);

    for (const command of [
      { type: "rename", name: "Mine" },
      { type: "set_seasons", timeZone: "UTC", monthly: true },
      { type: "close_season", season: 1 },
      { type: "set_cohost", playerId: cy.id, cohost: true },
      { type: "add_table", tableCode: await bob.openTable() },
      { type: "remove_table", tableCode },
    ]) {
      expect(await club.as(bob).refusal(command)).toBe("403 club_owner_only");
    }
    expect(refusalIn(await bob.request("POST", `${club.path}/invites`))).toBe("403 club_owner_only");
    expect(await club.as(bob).refusal({ type: "ban", playerId: dee.id })).toBe("403 cannot_ban_club_cohost");

    for (const command of [
      { type: "show_season", tableCode, shown: true },
      { type: "ban", playerId: cy.id },
      { type: "unban", playerId: cy.id },
    ]) {
      expect(await club.as(cy).refusal(command)).toBe("403 club_hosts_only");
      expect(await club.as(bob).refusal(command)).toBeUndefined();
    }
    expect(refusalIn(await cy.request("GET", `${club.path}/bans`))).toBe("403 club_hosts_only");
    expect(refusalIn(await cy.request("POST", `${club.path}/tables`))).toBe("403 club_hosts_only");
    expect((await club.view()).tables).toEqual([
      { code: tableCode, name: "Club table 1", inWorld: false, online: false, showsSeason: true },
    ]);

    expect(ids((await club.send({ type: "ban", playerId: dee.id })).cohosts)).toEqual([bob.id]);
    expect(ids((await dee.view(tableCode)).cohosts)).toEqual([bob.id]);
    expect(await club.refusal({ type: "set_cohost", playerId: dee.id, cohost: true })).toBe("403 club_target_banned");
  });

  test("hosts and bans hold at old tables and new, and only the club lifts them", async () => {
    const [ann, bob, cy, dee] = await players("Ann", "Bob", "Cy", "Dee");
    const club = await ClubClient.found(ann);
    const old = await club.openTable();
    await startDuel(old, dee, cy);
    expect((await club.view()).games).toMatchObject([{ code: old, players: [{ name: "Dee" }, { name: "Cy" }] }]);

    await club.send({ type: "set_cohost", playerId: bob.id, cohost: true });
    expect((await club.send({ type: "ban", playerId: cy.id })).games).toEqual([]);
    expect(ids((await dee.view(old)).players)).toEqual([dee.id]);
    const codes = [old, await club.openTable()];
    for (const code of codes) {
      expect(await cy.refusal(code, { type: "join" })).toBe("banned");
      expect(await bob.refusal(code, { type: "hide_odds", hidden: true })).toBeUndefined();
      expect(await ann.refusal(code, { type: "unban", playerId: cy.id })).toBe("not_owner");
      expect(await ann.refusal(code, { type: "set_cohost", playerId: bob.id, cohost: false })).toBe("not_owner");
    }

    await club.send({ type: "unban", playerId: cy.id });
    await club.send({ type: "set_cohost", playerId: bob.id, cohost: false });
    for (const code of codes) expect(await bob.view(code)).toMatchObject({ cohosts: [], banned: [] });
  });

  test("a ban that hides shows a stand-in everywhere but the hosts' list, until it is lifted", async () => {
    const [ann, rude] = await players("Ann", "Rude");
    const club = await ClubClient.found(ann);
    const code = await club.openTable();
    await beat(code, rude, ann);
    await club.send({ type: "close_season", season: 1 });
    await club.send({ type: "ban", playerId: rude.id, hide: true });
    await club.send({ type: "ban", playerId: rude.id });

    const later = await club.openTable();
    const paths = ["/standings?season=1", "/standings?season=all", "/standings.csv?season=all", "/seasons"];
    const atTables = [code, `${code}/leaderboard`, `${code}/debug`, later].map((path) => `/api/tables/${path}`);
    for (const path of [...paths.map((path) => club.path + path), ...atTables]) {
      const { text } = await ann.request("GET", path);
      expect([path, text.includes("Hidden player"), text.includes("Rude")]).toEqual([path, true, false]);
    }
    expect((await ann.get(`${club.path}/bans`)).banned).toEqual([{ id: rude.id, name: "Rude", hidden: true }]);

    await club.send({ type: "unban", playerId: rude.id });
    expect(await club.tallies("all")).toEqual(["Rude 1-0", "Ann 0-1"]);
    expect((await ann.get(`/api/tables/${code}/leaderboard`)).rows[0].name).toBe("Rude");
  });

  test("someone else's table joins by a code that works once, and keeps its owner", async () => {
    const [ann, bob] = await players("Ann", "Bob");
    const club = await ClubClient.found(ann);
    const [code, invite] = [await bob.openTable(), await club.invite()];
    const join = async (client: Client, tableCode: string, invite: string) =>
      refusalIn(await client.request("POST", `/api/tables/${tableCode}/club`, { invite }));
    await bob.send(code, { type: "kick", playerId: ann.id, ban: true });
    await club.send({ type: "ban", playerId: bob.id });

    expect(await club.refusal({ type: "add_table", tableCode: code })).toBe("403 not_your_table");
    expect(await join(ann, code, invite)).toBe("403 owner_only");
    expect(await join(bob, code, "BBBB-BBBB")).toBe("404 invite_unknown");
    expect(await join(bob, (await bob.ok("POST", "/api/practice")).code, invite)).toBe("400 practice_table_in_club");
    expect(await join(bob, code, ` ${invite.toLowerCase().replace("-", " ")}`)).toBeUndefined();
    expect(await join(bob, await bob.openTable(), invite)).toBe("404 invite_spent");

    const cohosts = [{ id: ann.id, byClub: true }];
    expect(await ann.view(code)).toMatchObject({ clubCode: club.code, ownerId: bob.id, cohosts, banned: [] });
    expect(await join(bob, code, await club.invite())).toBe("409 table_already_in_club");
    expect(await join(bob, code, await (await ClubClient.found(ann)).invite())).toBe("409 table_in_other_club");

    expect(refusalIn(await ann.request("DELETE", `/api/tables/${code}/club`))).toBe("403 owner_only");
    expect(await bob.ok("DELETE", `/api/tables/${code}/club`)).toMatchObject({ clubCode: null, cohosts: [] });
    expect(refusalIn(await bob.request("DELETE", `/api/tables/${code}/club`))).toBe("404 table_in_no_club");
    expect((await club.view()).tables).toEqual([]);
  });

  test("of tables that race for one code, one joins", async () => {
    const [ann, ...owners] = await players("Ann", "Bob", "Cy", "Dee", "Eve");
    const club = await ClubClient.found(ann);
    const [invite, codes] = [await club.invite(), await Promise.all(owners.map((owner) => owner.openTable()))];
    const answers = await Promise.all(
      owners.map((owner, index) => owner.request("POST", `/api/tables/${codes[index]}/club`, { invite })),
    );
    expect(answers.map(refusalIn).filter(Boolean)).toEqual(Array(3).fill("404 invite_spent"));
    expect((await club.view()).tables).toHaveLength(1);
  });

  test("a table that leaves loses what the club set, and keeps what was its own", async () => {
    const [ann, ours, both, theirs, host, bothHost] = await players(
      "Ann",
      "Ours",
      "Both",
      "Theirs",
      "Host",
      "Both host",
    );
    const club = await ClubClient.found(ann);
    const tableCode = await ann.openTable();
    for (const { id } of [ours, both]) await ann.send(tableCode, { type: "kick", playerId: id, ban: true });
    await ann.send(tableCode, { type: "set_cohost", playerId: bothHost.id, cohost: true });
    for (const { id } of [both, theirs]) await club.send({ type: "ban", playerId: id });
    for (const { id } of [host, bothHost]) await club.send({ type: "set_cohost", playerId: id, cohost: true });

    await club.send({ type: "add_table", tableCode: tableCode.toLowerCase() });
    expect((await ours.view(tableCode)).banned).toHaveLength(3);
    expect(await ann.refusal(tableCode, { type: "unban", playerId: both.id })).toBe("not_owner");
    expect(await (await ClubClient.found(ann)).refusal({ type: "remove_table", tableCode })).toBe(
      "404 table_not_in_club",
    );

    await club.send({ type: "remove_table", tableCode });
    const { banned, cohosts } = await ours.view(tableCode);
    expect(banned).toEqual([
      { id: ours.id, name: "Ours" },
      { id: both.id, name: "Both" },
    ]);
    expect(cohosts).toEqual([{ id: bothHost.id, name: "Both host" }]);
  });

  test("standings add up every table, and a table's earlier games count in all time once", async () => {
    const [ann, bob] = await players("Ann", "Bob");
    const club = await ClubClient.found(ann);
    const tableCode = await ann.openTable();
    await beat(await club.openTable(), ann, bob);
    for (const _ of [1, 2]) await beat(tableCode, bob, ann);

    await club.send({ type: "add_table", tableCode });
    await beat(tableCode, bob, ann);
    await ann.send(tableCode, { type: "reset", what: "leaderboard" });
    expect((await club.tallies()).sort()).toEqual(["Ann 1-1", "Bob 1-1"]);
    expect(await club.tallies("all")).toEqual(["Bob 3-1", "Ann 1-3"]);

    await club.send({ type: "remove_table", tableCode });
    await beat(tableCode, ann, bob);
    await club.send({ type: "add_table", tableCode });
    expect(await bob.get(`${club.path}/standings?season=all`)).toEqual({
      season: "all",
      rows: [
        { playerId: bob.id, name: "Bob", wins: 3, losses: 1, games: 4, nightsWon: 0 },
        { playerId: ann.id, name: "Ann", wins: 1, losses: 3, games: 4, nightsWon: 0 },
      ],
      next: null,
    });
  });

  test("a season closes once however often that is asked, and keeps its champion", async () => {
    const [ann, bob] = await players("Ann", "Bob");
    const club = await ClubClient.found(ann);
    const elsewhere = club.as(Object.assign(new Client(bob.url), { token: ann.token }));
    const code = await club.openTable();
    await beat(code, bob, ann);

    const asked = [club, elsewhere, club, elsewhere].map((each) => each.refusal({ type: "close_season", season: 1 }));
    expect((await Promise.all(asked)).filter(Boolean)).toEqual(Array(3).fill("409 season_already_closed"));
    expect(await club.tallies()).toEqual([]);
    const { season } = await club.send({ type: "close_season", season: 2 });
    await beat(code, ann, bob);

    expect(await club.tallies(1)).toEqual(["Bob 1-0", "Ann 0-1"]);
    expect(await club.tallies()).toEqual(["Ann 1-0", "Bob 0-1"]);
    expect((await bob.get(`${club.path}/seasons`)).seasons).toMatchObject([
      { number: 2, endedAt: season.beganAt, champion: null },
      { number: 1, champion: { id: bob.id, name: "Bob" } },
    ]);
  });

  test("the export is a file in which no name is a formula or breaks its row", async () => {
    const [formula, quoted] = await players("=1+1", 'Bob, "the Bold"');
    const club = await ClubClient.found(formula);
    await beat(await club.openTable(), formula, quoted);
    const response = await fetch(`${quoted.url}${club.path}/standings.csv`);
    expect(response.headers.get("content-disposition")).toContain(`peril-dice-${club.code}-season-1.csv`);
    expect(Buffer.from(await response.arrayBuffer()).toString()).toBe(
      `\ufeffname,wins,losses,games,nights_won,id\r\n"'=1+1",1,0,1,0,${formula.id}\r\n"Bob, ""the Bold""",0,1,1,0,${quoted.id}\r\n`,
    );
  });

  test("an erased co-host is not copied back to any table, and an erased name to none", async () => {
    const [ann, host, banned] = await players("Ann", "Secret host", "Secret guest");
    const club = await ClubClient.found(ann);
    const old = await club.openTable();
    await club.send({ type: "set_cohost", playerId: host.id, cohost: true });
    await club.send({ type: "ban", playerId: banned.id });
    for (const client of [host, banned]) await client.ok("DELETE", "/api/me");

    expect(await club.refusal({ type: "set_cohost", playerId: host.id, cohost: true })).toBe("400 cannot_host_club");
    expect((await club.send({ type: "ban", playerId: banned.id })).cohosts).toEqual([]);
    for (const code of [old, await club.openTable()]) {
      const { body, text } = await ann.request("GET", `/api/tables/${code}/debug`);
      expect(body.state.cohosts).toEqual([]);
      expect(text).not.toContain("Secret");
    }
  });

  test("a night's tables have the club's hosts and bans, stay in the club, and are not among the hosts' own", async () => {
    const [ann, bob, cy, dee, eve] = await players("Ann", "Bob", "Cy", "Dee", "Eve");
    const club = await ClubClient.found(ann);
    await club.send({ type: "set_cohost", playerId: bob.id, cohost: true });
    const night = await ann.ok("POST", `${club.path}/nights`, { heats: 1, tableSize: 4 });
    const commands = `/api/nights/${night.code}/commands`;
    for (const client of [cy, dee, eve]) await client.ok("POST", commands, { type: "enter" });
    const [{ code }] = (await ann.ok("POST", commands, { type: "start" })).tables;

    await expect.poll(async () => ids((await bob.view(code)).cohosts)).toEqual([bob.id]);
    const view = await club.as(bob).send({ type: "ban", playerId: eve.id });
    expect(view).toMatchObject({ tables: [], games: [{ code }], nights: [{ code: night.code, phase: "heat" }] });
    expect(ids((await cy.view(code)).banned)).toEqual([eve.id]);
    expect(await club.refusal({ type: "remove_table", tableCode: code })).toBe("400 spare_table_stays");
    for (const host of [ann, bob]) expect(JSON.stringify(await host.get("/api/me"))).not.toContain(code);
    expect(JSON.stringify(await cy.get("/api/me"))).toContain(code);
  });

  test("lists are capped, even for requests sent together", async () => {
    const [ann, ...others] = await players("Ann", ...Array(22).fill("Someone"));
    const club = await ClubClient.found(ann);
    const post = async (path: string) => refusalIn(await ann.request("POST", club.path + path));
    const refused = async (asked: Promise<unknown>[]) => (await Promise.all(asked)).filter(Boolean);
    const twice = (refusal: string) => [refusal, refusal];

    expect(await refused(Array.from({ length: 22 }, () => post("/invites")))).toEqual(twice("413 club_invites_full"));
    const cohosting = others.map(({ id }) => club.refusal({ type: "set_cohost", playerId: id, cohost: true }));
    expect(await refused(cohosting)).toEqual(twice("413 club_cohosts_full"));
    expect(await refused(Array.from({ length: 52 }, () => post("/tables")))).toEqual(twice("413 club_tables_full"));
    expect(await club.refusal({ type: "add_table", tableCode: await ann.openTable() })).toBe("413 club_tables_full");
  });
});
