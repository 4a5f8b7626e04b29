import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { ClubClient, refusalIn } from "../support/clubs.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";

/** Ann's browser, on a page of another site. */
async function annElsewhere() {
  const [ann] = await newPlayers(sharedServer(), "Ann");
  const club = await ClubClient.found(ann);
  const plan = { heats: 1, tableSize: 4, startsAt: Date.now() + 86_400_000 };
  const night = `/api/nights/${(await ann.ok("POST", `${club.path}/nights`, plan)).code}`;
  const headers = { origin: "https://venue.example", cookie: `peril_token=${ann.token}` };
  const ask = (method: string, path: string, body?: unknown) =>
    new Client(ann.url).request(method, path, body, headers);
  return { ann, club, night, ask };
}

test("another site can read a club's and a night's public figures, and why it was refused", async () => {
  const { club, night, ask } = await annElsewhere();
  const ofClub = ["", "/standings", "/standings.csv", "/seasons", "/nights"].map((path) => club.path + path);
  for (const path of [...ofClub, night, `${night}/games`, `${night}/calendar.ics`, "/api/clubs/BBBBBB"]) {
    const { status, headers } = await ask("GET", path);
    expect([path, status]).toEqual([path, path.endsWith("BBBBBB") ? 404 : 200]);
    expect(headers.get("access-control-allow-origin")).toBe("*");
    expect(headers.get("access-control-allow-credentials")).toBeNull();
  }
});

test("another site can neither act nor read what is private, even with the owner's cookie", async () => {
  const { ann, club, night, ask } = await annElsewhere();
  for (const [method, path, body, refusal] of [
    ["GET", `${club.path}/bans`, undefined, "401 no_identity"],
    ["GET", "/api/me/clubs", undefined, "401 no_identity"],
    ["OPTIONS", `${club.path}/commands`, undefined, "403 other_site"],
    ["POST", "/api/clubs", { name: "Theirs" }, "403 other_site"],
    ["POST", `${club.path}/commands`, { type: "rename", name: "Theirs" }, "403 other_site"],
    ["POST", `${club.path}/invites`, undefined, "403 other_site"],
    ["POST", `${club.path}/tables`, undefined, "403 other_site"],
    ["POST", `${night}/commands`, { type: "cancel" }, "403 other_site"],
  ] as const) {
    const answer = await ask(method, path, body);
    expect([path, refusalIn(answer), answer.headers.get("access-control-allow-origin")]).toEqual([path, refusal, null]);
  }
  expect((await ask("GET", `/api/tables/${await ann.openTable()}`)).headers.has("access-control-allow-origin")).toBe(
    false,
  );
  expect(await club.view()).toMatchObject({ name: "The Crypt", nights: [{ phase: "open" }] });
});
