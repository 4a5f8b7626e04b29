// Run once for each new format, after a build: npx tsx test/formats/write-fixture.ts

import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { FORMAT_VERSION } from "../../src/store/database/migrations.ts";
import { sqliteFileIn } from "../../src/store/database/sqlite.ts";
import { busyClub, clubAnswers } from "../support/busy-club.ts";
import { Client, moveIn, playOut, startGame } from "../support/client.ts";
import { tellNight } from "../support/nights.ts";
import { ServerProcess } from "../support/server-process.ts";

const server = await ServerProcess.start();
const ann = await Client.named(server.url, "Ann");
const zoe = await Client.named(server.url, "Zoë 🎲");

const { code } = await playOut([ann, zoe], await startGame([ann, zoe], { rules: { lives: 1 } }));
await ann.ok("POST", `/api/tables/${code}/leaderboard/import`, "Old Timer:12:3");
await ann.send(code, { type: "set_language", language: "de" });
await ann.send(code, { type: "set_cohost", playerId: zoe.id, cohost: true });
const { secret: recovery } = await ann.ok("POST", "/api/me/links", { kind: "recovery" });
const troll = await Client.named(server.url, "Troll");
const erased = await Client.named(server.url, "Leaver");
for (const player of [troll, erased]) await player.send(code, { type: "join" });
await zoe.ok("POST", `/api/tables/${code}/reports`, { about: "name", playerId: troll.id });
await ann.send(code, { type: "kick", playerId: troll.id, ban: true, hide: true });
await erased.ok("DELETE", "/api/me");
// The log is rewritten in the background.
while (/Troll|Leaver/.test(JSON.stringify(await ann.get(`/api/tables/${code}/events`)))) await sleep(100);
await zoe.send(code, { type: "ready", ready: true });
const second = await ann.send(code, { type: "start", nonce: "abc" });
const picker = second.perilId === ann.id ? ann : zoe;
const command = { ...moveIn(second), id: "kept", nonce: "def" };
const { now, deadline, ...view } = await picker.send(code, command);

const answers = {};
for (const path of ["events", "games/1", "games/2", "leaderboard"].map((part) => `/api/tables/${code}/${part}`)) {
  answers[path] = await ann.get(path);
}
const credentialsOf = (clients: Client[]) => clients.map(({ id, token }) => ({ id, token }));
const players = credentialsOf([ann, zoe]);
const members = await Promise.all(["Cy", "Di", "Ed", "Flo"].map((name) => Client.named(server.url, name)));
const codes = await busyClub(members);
await members[0].ok("POST", `/api/clubs/${codes.club}/commands`, { type: "ban", playerId: zoe.id });
await ann.ok("POST", `/api/clubs/${codes.club}/reports`);
// Otherwise it would start by itself on the day when its time comes.
await tellNight(members[0], codes.planned, "pause");
const club = { codes, members: credentialsOf(members), answers: await clubAnswers(ann, codes) };

const name = new URL(`v${FORMAT_VERSION}`, import.meta.url).pathname;
writeFileSync(
  `${name}.json`,
  JSON.stringify({ players, recovery, view, sent: { by: picker.id, command }, answers, club }),
);
new Sqlite(sqliteFileIn(server.data), { readonly: true }).prepare("vacuum into ?").run(`${name}.sqlite`);
await server.stop();
