import { expect, test } from "vitest";
import { enteredNight, tellNight } from "../support/nights.ts";
import { suiteServer } from "../support/shared-server.ts";
import { Remote } from "./requests.ts";

const server = suiteServer(["--trust-proxy", "loopback"]);
const PLAN = { heats: 1, tableSize: 3 };
let addresses = 0;
const newcomer = () => new Remote(server.url, `192.0.2.${++addresses}`).named();
const reasonOf = async (answer: ReturnType<Remote["request"]>) => (await answer).body.error?.reason;

test("new clubs are counted by address", async () => {
  const ann = await newcomer();
  expect(await ann.untilLimited("POST", "/api/clubs", { name: "Mine" })).toSatisfy((n) => n >= 30 && n < 33);
  expect(await reasonOf((await ann.named()).request("POST", "/api/clubs", { name: "Bo's" }))).toBe(
    "too_many_new_clubs",
  );
  await (await newcomer()).ok("POST", "/api/clubs", { name: "Elsewhere" });
});

test("a club has at most 20 nights planned", async () => {
  const ann = await newcomer();
  const first = await enteredNight([ann]);
  const plan = () => reasonOf(ann.request("POST", `/api/clubs/${first.club.code}/nights`, PLAN));
  for (let planned = 1; planned < 20; planned++) expect(await plan()).toBeUndefined();
  expect(await plan()).toBe("too_many_nights");
  await tellNight(ann, first.code, "cancel");
  expect([await plan(), await plan()]).toEqual([undefined, "too_many_nights"]);
});

test.each(["/api/clubs/BBBBBB", "/api/nights/BBBBBB", "/c/BBBBBB", "/n/BBBBBB/board"])(
  "after too many guesses at %s, right codes look wrong, except to hosts and entrants",
  async (guess) => {
    const host = await newcomer();
    const [entrant, stranger] = [await host.named(), await host.named()];
    const { code, club } = await enteredNight([host, entrant]);
    expect(await stranger.untilLimited("GET", guess)).toSatisfy((n) => n >= 120 && n < 130);
    await stranger.untilLimited("GET", guess);
    const [clubPath, nightPath] = [`/api/clubs/${club.code}`, `/api/nights/${code}`];
    for (const path of [clubPath, `${clubPath}/standings`, `/c/${club.code}`, nightPath, `/n/${code}`]) {
      expect((await stranger.request("GET", path)).status, path).toBe(429);
    }
    await expect(tellNight(stranger, code, "enter")).rejects.toThrow("too_many_wrong_codes");
    await host.get(clubPath);
    await entrant.get(nightPath);
    await (await newcomer()).get(nightPath);
  },
);

test("a loop that enters and withdraws is refused, and the next guest at its address is not", async () => {
  const ann = await newcomer();
  const { code } = await enteredNight([ann]);
  const send = (type: string) => reasonOf(ann.request("POST", `/api/nights/${code}/commands`, { type }));
  let reasons = [];
  for (let sent = 0; sent < 2000 && !reasons.includes("too_many_commands"); sent += 20) {
    reasons = await Promise.all(Array.from({ length: 20 }, (_, index) => send(index % 2 ? "enter" : "withdraw")));
  }
  expect(reasons).toContain("too_many_commands");
  await tellNight(await ann.named(), code, "enter");
});

test("wrong one-time codes, reports and exports of a club are counted by address", async () => {
  const ann = await newcomer();
  const { code } = await ann.ok("POST", "/api/clubs", { name: "Mine" });
  for (const [path, body, burst] of [
    [`tables/${await ann.openTable()}/club`, { invite: "BBBB-BBBB" }, 30],
    [`clubs/${code}/reports`, undefined, 60],
  ]) {
    expect(await ann.untilLimited("POST", `/api/${path}`, body)).toSatisfy((n) => n >= burst && n < burst + 5);
  }
  expect(await ann.untilLimited("GET", `/api/clubs/${code}/standings.csv`)).toSatisfy((n) => n >= 100 && n < 130);
});
