import { expect, test, vi } from "vitest";
import { CHAIR_PARTS, floaterOffset } from "../../src/inworld/furniture/index.ts";
import { charactersOf } from "../../src/protocol/text/labels.ts";
import { Client, moveIn } from "../support/client.ts";
import { pass } from "../support/live-tables.ts";
import type { Terminal } from "../support/terminal.ts";
import { ATLAS, AWKWARD_NAMES, PARTS, playOn, rezFurniture, rezTable } from "../support/terminal-region.ts";

const LINKED = { parts: PARTS, atlas: ATLAS };

/** The seat's floater and tile each showed no hearts for a second, before anything else. Gives what came next. */
function expectNoHeartsShown({ executed }: Terminal, seat: number) {
  const [afterFloater] = [`floater,${seat}`, `text,${PARTS[`seat${seat + 1}`]}`].map((display) => {
    const shown = executed.filter(({ order }) => order.slice(0, 2).join() === display);
    const noHearts = shown.map(({ order }) => /\s♡/.test(order.at(-1)));
    const from = noHearts.indexOf(true);
    expect(from, `${display} showed no hearts`).toBeGreaterThanOrEqual(0);
    const next = shown[noHearts.indexOf(false, from)];
    expect((next?.at ?? Date.now()) - shown[from].at).toBeGreaterThanOrEqual(1000);
    return next?.order;
  });
  return afterFloater;
}

test("a floater shows name, hearts, odds, picks and peril, and follows only an avatar", async () => {
  const table = await rezTable({ names: ["Ann", "Bo"], bots: 1, rules: { picking: "together" } });
  const { terminal, avatars } = table;
  terminal.here = avatars;
  await table.start();
  const { perilId, players } = await table.view();
  const free = players[2].picks.includes(1) ? "2" : "1";
  await terminal.press(avatars[0], free);
  const inPeril = players.findIndex(({ id }) => id === perilId);
  const picks = inPeril === 0 ? `IN PERIL · ${free}` : `Picks: ${free} · ${Math.round(players[0].odds * 100)}% win`;
  expect(terminal.floaters.get(0).text).toContain(`Ann ♥♥♥\n${picks}`);
  expect([0, 1, 2].filter((seat) => terminal.floaters.get(seat).text.includes("IN PERIL"))).toEqual([inPeril]);
  expect([0, 1, 2].map((seat) => terminal.floaters.get(seat).avatar)).toEqual([avatars[0].key, avatars[1].key, ""]);
});

test("ten floaters stand at least a metre apart, in front of the displays and below them", async () => {
  const { terminal } = await rezTable({ bots: 10 });
  const places = [...terminal.floaters.values()].map(({ offset }) => offset);
  expect(places).toHaveLength(10);
  for (const [index, a] of places.entries()) {
    expect([a[1] <= -1, a[2] <= 0]).toEqual([true, true]);
    for (const b of places.slice(0, index)) expect(Math.hypot(a[0] - b[0], a[1] - b[1])).toBeGreaterThanOrEqual(1);
  }
});

test("leaving the lobby takes a floater away, and the others keep their avatars", async () => {
  const { terminal, avatars } = await rezTable({ names: ["Ann", "Bo"] });
  await terminal.press(avatars[0], "Leave");
  expect([...terminal.floaters]).toEqual([[0, expect.objectContaining({ avatar: avatars[1].key })]]);
});

test.each(["classic", "instant"] as const)("at %s pace the eliminated show 0 hearts, then go", async (pace) => {
  const table = await rezTable({
    ...LINKED,
    names: ["Ann", "Bo", "Cy"],
    rules: { pace, lives: 1, picking: "together" },
  });
  await table.start();
  const eliminatedSeat = async () => (await table.view()).players.findIndex(({ lives }) => lives === 0);
  await playOn(table, async () => (await eliminatedSeat()) >= 0);
  const seat = await eliminatedSeat();
  expect(expectNoHeartsShown(table.terminal, seat)).toEqual(["floater", String(seat)]);
  expect(table.terminal.texts.get(PARTS[`seat${seat + 1}`])).toContain("♡ Out");
});

test("a whole game between two polls still shows every loser with 0 hearts", async () => {
  const rules = { pace: "instant", lives: 1 } as const;
  const { server, terminal, code, command } = await rezTable({ ...LINKED, rules });
  const programs = [];
  for (const name of AWKWARD_NAMES) {
    programs.push(await Client.named(server.url, name));
    await programs.at(-1).send(code, { type: "join" });
    await programs.at(-1).send(code, { type: "ready", ready: true });
  }
  let view = await command({ type: "start" });
  while (view.game === 1) {
    // On a clock that stands still, this address's requests would wait for ever for their turn.
    vi.advanceTimersByTime(5);
    view = await programs.find(({ id }) => view.waitingFor.includes(id)).send(code, moveIn(view));
  }
  await terminal.settle();
  for (const [seat, { id }] of view.players.entries())
    if (id !== view.lastGame.winnerId) expectNoHeartsShown(terminal, seat);
  for (const { text } of terminal.floaters.values()) expect(text).toContain(" ♥\n");
});

test.each(["delivered", "reply lost"] as const)("a leaver shows 0 hearts, then goes: %s", async (delivery) => {
  const { terminal, avatars, start } = await rezTable({ ...LINKED, names: ["Ann", "Bo", "Cy"] });
  await start();
  await terminal.touch(avatars[1]);
  if (terminal.dialogOf(avatars[1]).buttons.includes("Menu")) await terminal.press(avatars[1], "Menu");
  await terminal.press(avatars[1], "Leave");
  const deliveries = [delivery];
  terminal.delivery = () => deliveries.shift() ?? "delivered";
  await terminal.press(avatars[1], "Yes, leave");
  expect(expectNoHeartsShown(terminal, 1)).toEqual(["floater", "1"]);
  expect([...terminal.floaters.keys()].sort()).toEqual([0, 2]);
});

test.each([0, 300])(
  "a reset %i ms after an elimination does not hide it, and then every floater goes",
  async (delay) => {
    const { terminal, avatars, start, command, idOf } = await rezTable({ ...LINKED, names: ["Ann", "Bo", "Cy"] });
    await start();
    await command({ type: "kick", playerId: await idOf(avatars[2]) });
    if (delay) await terminal.next().then(() => pass(delay));
    await command({ type: "reset", what: "game" });
    await terminal.settle();
    expect(expectNoHeartsShown(terminal, 2)).toEqual(["floater", "2"]);
    expect(terminal.floaters.size).toBe(0);
    expect(terminal.texts.get(PARTS.seat3)).toBe("");
  },
);

test("the host can hide the odds from the floaters", async () => {
  const table = await rezTable({ names: ["Ann", "Bo"] });
  const { terminal } = table;
  await table.start();
  expect(terminal.floaters.get(0).text).toMatch(/(39|61)% win$/);
  await table.hostMenu("Game", "Hide odds");
  expect(terminal.floaters.get(0).text).not.toContain("%");
});

test("the fullest floaters are two short lines, and no two are alike", async () => {
  const table = await rezTable({ names: AWKWARD_NAMES, rules: { lives: 1, picking: "together" } });
  table.terminal.here = table.avatars.slice(0, 2);
  await table.start();
  await playOn(table, async () => (await table.view()).phase === "rolling");
  const floaters = [...table.terminal.floaters.values()].map(({ text }) => text.split("\n"));
  expect(new Set(floaters.map(([name]) => name)).size).toBe(10);
  for (const lines of floaters) {
    expect(lines).toEqual([
      expect.stringContaining(" ♥"),
      expect.stringMatching(/^(Picks:|IN PERIL ·) \d+, \d+, \d+$/),
    ]);
    for (const line of lines) expect(charactersOf(line).length).toBeLessThanOrEqual(21);
  }
});

test("a floater shows that its avatar has left the region, until they return", async () => {
  const { terminal, avatars } = await rezTable({ names: ["Ann", "Bo"] });
  const names = async (...here: typeof avatars) => {
    terminal.here = here;
    await terminal.settle();
    return [0, 1].map((seat) => terminal.floaters.get(seat).text.split("\n")[0]);
  };
  expect(await names(avatars[0])).toEqual(["Ann ♥♥♥", "Bo ♥♥♥ ABSENT"]);
  expect(await names(...avatars)).toEqual(["Ann ♥♥♥", "Bo ♥♥♥"]);
});

test("with furniture a floater stands by its avatar's chair, and follows nobody", async () => {
  const { terminal, avatars } = await rezFurniture({ names: ["Ann", "Bo"] });
  for (const [seat, { key }] of avatars.entries()) {
    const place = floaterOffset(CHAIR_PARTS.indexOf(terminal.sitting.get(key)));
    const offset = place.map((metres) => expect.closeTo(metres, 3));
    expect(terminal.floaters.get(seat)).toMatchObject({ avatar: "", offset });
  }
});

test("a released table is given its floaters back a few at a time", async () => {
  const { terminal, command } = await rezTable({ bots: 10 });
  await command({ type: "refresh", what: "force_floaters" });
  const counts = [];
  for (let calls = 0; calls < 5; calls++) {
    await terminal.next();
    counts.push(terminal.floaters.size);
  }
  expect(counts).toEqual([0, 3, 6, 9, 10]);
});
