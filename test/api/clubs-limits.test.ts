import { expect, test } from "vitest";
import { ClubClient, refusalIn } from "../support/clubs.ts";
import { operatorOf } from "../support/operator.ts";
import { newPlayers, ownServer } from "../support/shared-server.ts";

test("an address founds only so many clubs, and a bad request costs it none", async () => {
  const [ann] = await newPlayers(await ownServer([]), "Ann");
  const found = async (name: string) => refusalIn(await ann.request("POST", "/api/clubs", { name }));
  expect(await found("")).toBe("400 name_blank");
  const answers = await Promise.all(Array.from({ length: 31 }, () => found("Club")));
  expect(answers.filter(Boolean)).toEqual(["429 too_many_new_clubs"]);
});

test("after many wrong invites, a right one is refused like them", async () => {
  const [ann] = await newPlayers(await ownServer([]), "Ann");
  const [invite, code] = [await (await ClubClient.found(ann)).invite(), await ann.openTable()];
  const join = async (invite: string) => refusalIn(await ann.request("POST", `/api/tables/${code}/club`, { invite }));
  const answers = await Promise.all(Array.from({ length: 40 }, () => join("BBBB-BBBB")));
  expect(new Set(answers)).toEqual(new Set(["404 invite_unknown", "429 too_many_wrong_invites"]));
  expect(await join(invite)).toBe("429 too_many_wrong_invites");
});

test("a club that the operator has closed is refused, and so are its invites", async () => {
  const server = await ownServer();
  const [ann] = await newPlayers(server, "Ann");
  const club = await ClubClient.found(ann);
  const invite = await club.invite();
  await (await operatorOf(server)).ok("PUT", `/api/operator/clubs/${club.code}/closure`);

  expect(refusalIn(await ann.request("GET", `${club.path}/standings`))).toBe("404 club_closed");
  expect(await club.refusal({ type: "rename", name: "Back" })).toBe("404 club_closed");
  const joining = await ann.request("POST", `/api/tables/${await ann.openTable()}/club`, { invite });
  expect(refusalIn(joining)).toBe("404 club_closed");
  expect((await ann.get("/api/me/clubs")).clubs).toEqual([]);
});
