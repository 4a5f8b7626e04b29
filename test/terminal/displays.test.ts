import { expect, test } from "vitest";
import { BLANK, cropOf } from "../../src/inworld/displays/atlas.ts";
import { Client } from "../support/client.ts";
import { ROOT } from "../support/terminal.ts";
import { ATLAS, AWKWARD_NAMES, PARTS, playOn, rezFurniture, rezTable } from "../support/terminal-region.ts";

test("one prim lists all ten players, told apart, with their hearts", async () => {
  const { terminal, start } = await rezTable({ names: AWKWARD_NAMES });
  expect(terminal.texts.get(ROOT)).not.toContain("Touch to join");
  await start();
  const [, die, waiting, ...roster] = terminal.texts.get(ROOT).split("\n");
  expect(die).toBe("d30");
  expect(waiting).toMatch(/^Waiting for .+ to pick/);
  expect(new Set(roster).size).toBe(10);
  for (const line of roster) expect(line).toMatch(/. ♥3$/u);
  expect(roster.filter((line) => line.startsWith(">"))).toHaveLength(1);
  expect([...terminal.texts.keys(), ...terminal.faces.keys()]).toEqual([ROOT]);
});

test("without an atlas the linked parts say everything in hover text", async () => {
  const { terminal, start } = await rezTable({ parts: PARTS, names: ["Ann", "Bo"] });
  await start();
  expect(terminal.texts.get(PARTS.seat1)).toMatch(/^Ann\n♥♥♥/);
  expect(terminal.texts.get(PARTS.status)).toMatch(/^Peril Selected\n.* is in peril\.\nWaiting for (Ann|Bo) to pick/);
  expect(terminal.texts.get(PARTS.dice)).toBe("d6");
  expect(terminal.texts.get(PARTS.leaderboard)).toContain("No games yet");
  expect(new Set([...terminal.faces.values()].map(({ texture }) => texture))).toEqual(new Set([BLANK.texture]));
  for (const [, , , , , colour] of terminal.fieldsOf("face")) {
    expect(Math.max(...colour.slice(1, -1).split(",").map(Number))).toBeGreaterThan(0.4);
  }
});

test("with an atlas the faces show hearts, status and die from it", async () => {
  const { terminal, start } = await rezTable({ parts: PARTS, atlas: ATLAS, names: ["Ann", "Bo"], rules: { lives: 2 } });
  await start();
  for (const [face, art] of [
    [`${PARTS.seat1}:1`, { kind: "hearts", lives: 2, most: 2 }],
    [`${PARTS.status}:-1`, { kind: "status", status: "peril_selected" }],
    [`${PARTS.dice}:-1`, { kind: "die", sides: 6 }],
  ] as const) {
    const { texture, offsets } = terminal.faces.get(face);
    expect(texture).toBe(ATLAS);
    const wanted = cropOf(ATLAS, art).offsets.map((offset) => expect.closeTo(offset, 3));
    expect(offsets.slice(1, -1).split(",").map(Number)).toEqual(wanted);
  }
  expect(terminal.faces.get(`${PARTS.seat1}:0`).texture).toBe(ATLAS);
});

test("parts linked later are drawn, and the screen shows the board page", async () => {
  const { server, terminal, code } = await rezTable({ names: ["Ann"] });
  terminal.parts = PARTS;
  await terminal.settle();
  expect(terminal.texts.get(PARTS.seat1)).toContain("Ann");
  expect(terminal.texts.get(ROOT)).not.toContain("Ann");
  const board = `${server.url}/t/${code}/board`;
  expect(terminal.fieldsOf("media")).toEqual([[String(PARTS.screen), "1", board]]);
  expect((await new Client(board).request("GET", "")).status).toBe(200);
});

test("the leaderboard turns its pages, on the prim and in a dialog", async () => {
  const { terminal, owner, avatars, start, command, idOf } = await rezTable({ parts: PARTS, names: AWKWARD_NAMES });
  await start();
  for (const who of avatars.slice(1)) {
    await terminal.touch(who);
    if (terminal.dialogOf(who).buttons.includes("Menu")) await terminal.press(who, "Menu");
    await terminal.press(who, "Leave", "Yes, leave");
  }
  await command({ type: "kick", playerId: await idOf(avatars[0]) });
  const pages = new Set<string>();
  for (let call = 0; call < 8; call++) {
    await terminal.next();
    pages.add(terminal.texts.get(PARTS.leaderboard));
  }
  const [first, second] = [...pages].sort();
  expect(first).toMatch(/^LEADERBOARD 1\/2\n1\. Þ.* 1W 0L(\n\d\. .+ 0W 1L){4}$/u);
  expect(second).toMatch(/^LEADERBOARD 2\/2(\n\d+\. .+ 0W 1L){5}$/u);
  await terminal.touch(owner);
  await terminal.press(owner, "Leaderboard", "More >");
  expect(terminal.dialogOf(owner).text).toBe(second);
  for (const page of [first, second]) {
    await terminal.press(owner, "< Prev");
    expect(terminal.dialogOf(owner).text).toBe(page);
  }
});

test("GAME LOCKED shows on the table, the status and each floater until it is unlocked", async () => {
  const { terminal, command } = await rezTable({ parts: PARTS, names: ["Ann"] });
  for (const locked of [true, false]) {
    await command({ type: "lock", locked });
    await terminal.settle();
    const shown = [terminal.texts.get(ROOT), terminal.texts.get(PARTS.status), terminal.floaters.get(0).text];
    expect(shown.map((text) => text.includes("GAME LOCKED"))).toEqual([locked, locked, locked]);
  }
});

test("a victory ends in confetti, once", async () => {
  const table = await rezTable({ parts: PARTS, names: ["Ann", "Bo"], rules: { lives: 1 } });
  const { terminal } = table;
  await table.start();
  expect(terminal.fieldsOf("burst")).toEqual([]);
  await playOn(table);
  expect(terminal.texts.get(PARTS.status)).toMatch(/^Victory\n.* wins!$/);
  await terminal.next();
  expect(terminal.fieldsOf("burst").map(([, count]) => count)).toEqual(["25", "80"]);
});

test("the media face shows the whole page, also after the atlas changes", async () => {
  const { terminal } = await rezTable({ parts: PARTS });
  terminal.atlas = ATLAS;
  await terminal.settle();
  const painted = terminal.fieldsOf("face").filter(([link]) => link === String(PARTS.screen));
  expect(painted.at(-2).slice(1, 3)).toEqual(["-1", ATLAS]);
  expect(painted.at(-1).slice(1, 6)).toEqual(["1", ATLAS, "<1,1,0>", "<0,0,0>", "<1,1,1>"]);
});

test.each([
  ["a bare prim", {}, ROOT],
  ["the status display", PARTS, PARTS.status],
])("%s says whom the table waits for, and who has left the region", async (_, parts, link) => {
  const { terminal, avatars, start } = await rezTable({ parts, names: ["Ann", "Bo"], rules: { picking: "together" } });
  const waiting = async (...here: typeof avatars) => {
    terminal.here = here;
    await terminal.settle();
    return /^Waiting for (.*)$/m.exec(terminal.texts.get(link))[1];
  };
  expect(await waiting(...avatars)).toBe("Bo to be ready");
  await start();
  expect(await waiting(avatars[0])).toMatch(/^(Ann and Bo|Bo and Ann) to pick \(Bo left the region\)$/);
  await terminal.press(avatars[0], "1");
  expect(await waiting(avatars[0])).toBe("Bo to pick (left the region)");
  expect(await waiting(...avatars)).toBe("Bo to pick");
});

test("a bare prim names the winner, and still does in the next lobby", async () => {
  const table = await rezTable({ names: ["Ann", "Bo"], rules: { lives: 1 } });
  const { terminal, view } = table;
  await table.start();
  await playOn(table);
  const { winnerName } = (await view()).lastGame;
  expect(terminal.texts.get(ROOT)).toContain(`Victory\n${winnerName} wins\n`);
  while ((await view()).phase !== "lobby") await terminal.next();
  await terminal.settle();
  expect(terminal.texts.get(ROOT)).toContain(`${winnerName} won the last game.\nTouch to join`);
});

test("furniture has no hover text of its own, until it lacks a texture", async () => {
  const { terminal } = await rezFurniture({ names: ["Ann"] });
  expect(terminal.texts.get(ROOT)).toBe("");
  terminal.textures = [];
  await terminal.settle();
  expect(terminal.texts.get(ROOT)).toContain("Ann ♥♥♥");
});
