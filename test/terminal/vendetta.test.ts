import { describe, expect, test } from "vitest";
import { PRESETS } from "../../src/game/house-rules.ts";
import { PARTS as FURNITURE } from "../../src/inworld/furniture/parts.ts";
import { STRIP_FACES } from "../../src/inworld/furniture/strip.ts";
import { pass } from "../support/live-tables.ts";
import { type Avatar, namesOf, ROOT, Terminal } from "../support/terminal.ts";
import {
  ATLAS,
  AWKWARD_NAMES,
  PARTS,
  playOn,
  type RezzedTable,
  rezFurniture,
  rezTable,
} from "../support/terminal-region.ts";

const RULES = { mode: "vendetta", lives: 1, picking: "together", pace: "brisk" } as const;
const FOUR = ["Ann", "Bo", "Cy", "Di"];
const RELEASED = { parts: PARTS, atlas: ATLAS };

type Setup = Parameters<typeof rezTable>[0];

async function started(setup: Setup) {
  const table = await rezTable({ names: FOUR, ...setup, rules: { ...RULES, ...setup.rules } });
  await table.start();
  return table;
}

async function startedFurniture(setup: Setup = {}) {
  const table = await rezFurniture({ names: FOUR, ...setup, rules: { ...RULES, ...setup.rules } });
  await table.start();
  return table;
}

type Furnished = Awaited<ReturnType<typeof startedFurniture>>;

function reportTile(terminal: Terminal, who: Avatar, seat: number, column = FURNITURE.scoreboard.names[0]) {
  terminal.report("touch", who, namesOf(who), String(column[Math.floor(seat / 5)]), String(STRIP_FACES[seat % 5]));
}

async function touchTile({ terminal }: Furnished, who: Avatar, seat: number, column?: number[]) {
  reportTile(terminal, who, seat, column);
  await terminal.settle();
}

/** A dialog's buttons as a viewer lays them out, from the top left. */
function inReadingOrder(buttons: string[]): string[] {
  return buttons.length <= 3 ? buttons : [...inReadingOrder(buttons.slice(3)), ...buttons.slice(0, 3)];
}

const livingIn = async ({ view }: Pick<RezzedTable, "view">) => (await view()).players.filter(({ lives }) => lives > 0);

/** Plays with Pick for me and Roll until a round opens with so many alive. */
async function playDownTo(table: Furnished, count: number) {
  const { terminal, avatars, view } = table;
  for (let now = await view(); now.phase === "reveal" || (await livingIn(table)).length > count; now = await view()) {
    const awaited = avatars.filter((_, seat) => now.waitingFor.includes(now.players[seat].id));
    for (const who of awaited) terminal.reportControl(who, now.phase === "picking" ? "pick_for_me" : "roll", now);
    await terminal.next();
  }
  await terminal.settle();
}

/** The first ghost, and the seats of the living. */
async function ghostOf({ avatars, view }: Pick<RezzedTable, "avatars" | "view">) {
  const { players } = await view();
  const seat = players.findIndex(({ lives }) => lives === 0);
  return { ghost: avatars[seat], seat, alive: [...players.keys()].filter((other) => players[other].lives > 0) };
}

describe("on the furniture", () => {
  test("ten avatars play a whole game by touching tiles, with no dialog and nobody timed out", async () => {
    const { rules } = PRESETS.find(({ name }) => name === "vendetta");
    const table = await startedFurniture({ names: AWKWARD_NAMES, rules: { ...rules, lives: 1 } });
    const { terminal, avatars, view, events, touch } = table;
    const meant = [];
    for (let now = await view(); !now.lastGame; now = await view()) {
      const alive = [...now.players.keys()].filter((seat) => now.players[seat].lives > 0);
      const roller = now.players.findIndex(({ id }) => id === now.perilId);
      for (const seat of now.phase === "picking" ? now.players.keys() : []) {
        const target = alive.findLast((other) => other !== seat);
        reportTile(terminal, avatars[seat], target);
        if (alive.includes(seat)) meant.push([now.players[seat].id, now.players[target].id]);
      }
      if (now.phase === "rolling" && now.status.until === null) await touch(avatars[roller], "roll");
      else await terminal.settle();
    }
    const log = await events();
    const gifts = log.filter(({ type, duel }) => type === "gave" && !duel);
    expect(gifts.map(({ playerId, targetId }) => [playerId, targetId])).toEqual(meant);
    expect(gifts.every(({ nonce }) => nonce)).toBe(true);
    expect(log.filter((event) => event.auto || event.type === "departed")).toEqual([]);
    expect(log.some(({ type }) => type === "haunted")).toBe(true);
    expect(terminal.fieldsOf("dialog").filter(([key]) => key !== table.owner.key)).toEqual([]);
    expect(terminal.fieldsOf("board").flat()).toEqual([]);
  });

  test("any part of a row makes the gift, and so does a name among the feuds", async () => {
    const table = await startedFurniture();
    const { avatars, view } = table;
    const { portraits, badges } = FURNITURE.scoreboard;
    await touchTile(table, avatars[0], 3, portraits);
    await touchTile(table, avatars[1], 2, badges);
    await touchTile(table, avatars[2], 0, FURNITURE.leaderboard.columns.at(-1));
    const { players } = await view();
    expect(players.map(({ gift }) => gift?.targetId)).toEqual([players[3].id, players[2].id, players[3].id, undefined]);
  });

  test("a touch that gives nothing says why", async () => {
    const table = await startedFurniture({ rules: { lives: 3 } });
    const { terminal, avatars, touch, view } = table;
    const [ann] = avatars;
    const told = () => terminal.toldTo(ann).at(-1);
    expect(told()).toMatch(/^Your turn: touch a name on the Players board to give them your number, .* The figure /);
    await touchTile(table, ann, 0);
    expect(told()).toBe("Choose someone other than yourself.");
    await touch(ann, "number");
    expect(told()).toMatch(/^In Vendetta these show who holds what/);
    await touchTile(table, ann, 1, FURNITURE.leaderboard.columns.at(-1));
    expect(told()).toMatch(/^This shows who aims at whom/);
    await touchTile(table, ann, 7);
    expect(terminal.dialogOf(ann).buttons).toContain("My turn");
    expect((await view()).players[0].gift).toBeNull();
    await touchTile(table, ann, 1);
    await touchTile(table, ann, 2);
    expect(told()).toMatch(/already/);
  });

  test("a watcher who touches a tile joins the queue", async () => {
    const table = await startedFurniture();
    await touchTile(table, { ...table.owner, key: crypto.randomUUID() }, 0);
    expect((await table.view()).queue).toHaveLength(1);
  });

  test("a ghost is told once, keeps a floater, and votes and changes their vote by touch", async () => {
    const table = await startedFurniture({ names: [...FOUR, "Ed"] });
    const { terminal, avatars, touch, command } = table;
    await playDownTo(table, 4);
    const { ghost, seat, alive } = await ghostOf(table);
    expect(terminal.floaters.get(seat).text).toBe(`${ghost.displayName} ♡\nGhost`);
    const heardAt = (words: string) => terminal.executed.findIndex(({ order }) => order.join().includes(words));
    expect(heardAt("You are a ghost")).toBeGreaterThan(heardAt("is eliminated"));
    await touchTile(table, ghost, seat);
    expect(terminal.toldTo(ghost).at(-1)).toBe("Choose someone other than yourself.");
    for (const target of alive.slice(0, 2)) {
      const name = avatars[target].displayName;
      await touchTile(table, ghost, target);
      expect(terminal.toldTo(ghost).at(-1)).toBe(`You vote to haunt ${name}.`);
      expect(terminal.floaters.get(seat).text).toBe(`${ghost.displayName} ♡\nGhost\nHaunts ${name}`);
    }
    await touch(ghost, "menu");
    expect(terminal.dialogOf(ghost).text).toContain(`vote to haunt ${avatars[alive[1]].displayName}.`);
    for (const locked of [true, false]) {
      await command({ type: "lock", locked });
      await terminal.settle();
    }
    await playDownTo(table, 3);
    expect(terminal.toldTo(ghost).filter((text) => text.startsWith("You are a ghost"))).toHaveLength(1);
    expect(terminal.said.join()).toContain(`The ghosts haunt ${avatars[alive[1]].displayName} with`);
    expect(terminal.said.join()).not.toContain("votes");

    await terminal.press(ghost, "Leave");
    expect(terminal.floaters.has(seat)).toBe(false);
  });

  test("the duel asks only for the roll, and no ghost is asked to vote in it", async () => {
    const table = await startedFurniture({ names: FOUR.slice(0, 3) });
    const { terminal, view } = table;
    await playDownTo(table, 2);
    const { ghost, alive } = await ghostOf(table);
    expect(terminal.toldTo(ghost).join()).not.toContain("ghost");
    await touchTile(table, ghost, alive[0]);
    expect(terminal.toldTo(ghost).at(-1)).toBe("Nobody is haunted in the duel.");
    terminal.executed = [];
    await playDownTo(table, 1);
    expect(terminal.fieldsOf("tell").join()).not.toContain("Your turn");
    expect((await view()).lastGame.winnerId).toBeTruthy();
  });

  test("an avatar who asks for dialogs gets the names", async () => {
    const { terminal, avatars, touch, view } = await startedFurniture();
    await touch(avatars[0], "menu");
    await terminal.press(avatars[0], "Use dialogs", "Cy");
    const { players } = await view();
    expect(players[0].gift.targetId).toBe(players[2].id);
  });

  test.each(["autoplay", "eliminate"] as const)("whoever is idle is warned, and then comes %s", async (onTimeout) => {
    const table = await startedFurniture({ rules: { turnSeconds: 30, onTimeout } });
    const { terminal, avatars, events } = table;
    for (const who of avatars.slice(1)) await touchTile(table, who, 0);
    while (!(await events()).some((event) => event.auto || event.type === "departed")) await terminal.next();
    await terminal.settle();
    expect(terminal.toldTo(avatars[0]).join("\n")).toMatch(/^The table is waiting for you/m);
    const line = onTimeout === "autoplay" ? /^Time is up, so the table gives .* for Ann\./m : /^Ann runs out of time/m;
    expect(terminal.said.join("\n")).toMatch(line);
    expect(terminal.toldTo(avatars[0]).join()).not.toContain("ghost");
  });
});

/** Today's table.lsl alone in one prim. */
class BarePrim extends Terminal {
  version = 2;

  protected partsRecords() {
    return [];
  }
}

describe.each([
  ["a bare prim", { Script: BarePrim }],
  ["the released table", RELEASED],
])("at %s", (_, build) => {
  test("each of ten awkward names has a button that reaches its own player, and the game is played out", async () => {
    const table = await started({ ...build, names: AWKWARD_NAMES });
    const { terminal, avatars, view, events } = table;
    for (const [seat, who] of avatars.entries()) {
      const { buttons, text } = terminal.dialogOf(who);
      expect(text.match(/ ♥1( |$)/gm)).toHaveLength(9);
      await terminal.press(who, inReadingOrder(buttons)[seat % 9]);
    }
    const { players } = await view();
    expect(players.map(({ gift }) => gift.targetId)).toEqual(players.map((_, seat) => players[(seat + 1) % 10].id));
    await playOn(table);
    expect((await events()).filter((event) => event.auto || event.type === "departed")).toEqual([]);
    // The last two to go leave a duel and a winner, so no vote of theirs could count.
    expect(terminal.fieldsOf("dialog").filter(([, ticket]) => ticket.includes(":haunt:"))).toHaveLength(7);
  });

  test("everything fits when one player holds all that the other nine gave", async () => {
    const { terminal, avatars, view } = await started({ ...build, names: AWKWARD_NAMES });
    const before = await view();
    const victim = before.players.findIndex(({ id }) => id !== before.perilId);
    terminal.executed = [];
    for (const [seat, who] of avatars.entries())
      terminal.reportAnswer(who, inReadingOrder(terminal.dialogOf(who).buttons)[seat < victim ? victim - 1 : victim]);
    await terminal.settle();
    await pass(8000);
    await terminal.settle();
    expect((await view()).players[victim].picks).toHaveLength(18);
    expect(terminal.floaters.get(victim).text).toMatch(/\n60% risk\nAims at /);
    expect(terminal.said.join(" ").match(/ gives /g)).toHaveLength(10);
    expect(terminal.said.length).toBeLessThan(6);
    const roller = avatars[before.players.findIndex(({ id }) => id === before.perilId)];
    expect(terminal.dialogOf(roller).text).toMatch(/costs a life: a \d+% chance\.$/);
    for (const text of terminal.texts.values()) expect(text).not.toMatch(/…$/);
  });

  test("a ghost gets one dialog, and changes their vote from the menu", async () => {
    const table = await started(build);
    const { terminal, avatars, view } = table;
    await playOn(table, async () => (await livingIn(table)).length === 3);
    const { ghost, seat, alive } = await ghostOf(table);
    const [first, second, third] = alive.map((other) => avatars[other].displayName);
    expect(inReadingOrder(terminal.dialogOf(ghost).buttons)).toEqual([first, second, third, "Close"]);
    await terminal.press(ghost, first);
    expect(terminal.toldTo(ghost).at(-1)).toBe(`You vote to haunt ${first}.`);
    expect(terminal.dialogs.has(ghost.key)).toBe(false);
    await terminal.touch(ghost);
    await terminal.press(ghost, "Haunt");
    expect(terminal.dialogOf(ghost).text).toContain(`${first} ♥1 1 vote (yours)`);
    await terminal.press(ghost, second);
    const { players } = await view();
    expect(players[seat].vote).toBe(players[alive[1]].id);
  });
});

describe("a dialog of names", () => {
  test("shows the stakes, and gifts that came together share a line of chat", async () => {
    const { terminal, avatars, view } = await started({ rules: { lives: 3 } });
    const { players, perilId } = await view();
    const [rival, other, third] = avatars.filter((_, seat) => players[seat].id !== perilId);
    const roller = players.find(({ id }) => id === perilId).name;
    terminal.reportAnswer(other, rival.displayName);
    terminal.reportAnswer(third, roller);
    await terminal.touch(rival);
    expect(terminal.said.at(-1)).toMatch(/^\w+ gives \d+ to \w+\. \w+ gives \d+ to \w+\.$/);
    const lines = terminal.dialogOf(rival).text.split("\n");
    expect(lines[1]).toMatch(/^Who gets your number\? A rival may catch the peril/);
    expect(lines).toContain(`>${roller} ♥3 92% risk`);
    expect(lines).toContain(`${other.displayName} ♥3 0% risk (aims at you)`);
    expect(terminal.texts.get(ROOT)).toMatch(/^Waiting for \w+ and \w+ to give\b/m);
    expect(terminal.texts.get(ROOT)).toContain(`${other.displayName} ♥♥♥ 0% → ${rival.displayName}`);
  });

  test.each(["Menu", "Pick for me", "Client_Side_Mute"])("reaches a player called %s", async (name) => {
    const { terminal, avatars, view } = await started({ names: ["Ann", "Bo", name] });
    await terminal.press(avatars[0], inReadingOrder(terminal.dialogOf(avatars[0]).buttons)[1]);
    const { players } = await view();
    expect(players[0].gift.targetId).toBe(players[2].id);
  });

  test("gives nothing to a namesake, or to anyone, once its target is kicked", async () => {
    const { terminal, avatars, view, command, events } = await started({ names: ["Ann", "Bo", "Bo", "Di"] });
    const [ann] = avatars;
    const old = terminal.dialogOf(ann);
    await command({ type: "kick", playerId: (await view()).players[1].id });
    terminal.reportAnswer(ann, inReadingOrder(old.buttons)[0], old);
    await terminal.settle();
    expect((await events()).filter(({ type }) => type === "gave")).toEqual([]);
    expect(terminal.toldTo(ann).at(-1)).toMatch(/out of date|have changed/);
    await pass(8000);
    await terminal.settle();
    expect(inReadingOrder(terminal.dialogOf(ann).buttons)).toEqual(inReadingOrder(old.buttons).slice(1));
    expect(terminal.floaters.has(1)).toBe(false);
  });

  test("does nothing in a later round", async () => {
    const table = await started({ rules: { lives: 3 } });
    const { terminal, avatars, view } = table;
    const old = terminal.dialogOf(avatars[0]);
    await playOn(table, async () => (await view()).round === 2);
    terminal.reportAnswer(avatars[0], "Bo", old);
    await terminal.settle();
    expect(terminal.toldTo(avatars[0]).at(-1)).toContain("out of date");
    expect((await view()).players[0].gift).toBeNull();
  });
});

describe("the host", () => {
  test("chooses Vendetta as a preset or as a rule", async () => {
    const { terminal, owner, hostMenu, view } = await rezTable();
    await hostMenu("Game", "House rules", "Vendetta");
    expect((await view()).rules).toMatchObject({ mode: "vendetta", picking: "together" });
    expect(terminal.dialogOf(owner).text).toMatch(/\nVendetta: as Quick, but you give your numbers away$/);
    await terminal.press(owner, "Mode", "Classic mode");
    expect((await view()).rules).toMatchObject({ mode: "classic", picking: "together" });
    await terminal.press(owner, "Mode", "Vendetta mode");
    expect((await view()).rules.mode).toBe("vendetta");
  });

  test("replaces the numbers of a gift, and its target stays", async () => {
    const { terminal, owner, avatars, hostMenu, view } = await started({ rules: { lives: 3 } });
    for (const who of [avatars[0], avatars[2]]) await terminal.press(who, "Bo");
    const [old, kept] = (await view()).players.flatMap(({ gift }) => gift?.numbers ?? []);
    await hostMenu("Game", "Manage Picks");
    expect(terminal.dialogOf(owner).text).toBe(`Replace the numbers of whose gift?\nAnn: ${old}\nCy: ${kept}`);
    await terminal.press(owner, "Ann");
    const { text, buttons } = terminal.dialogOf(owner);
    expect(text).toContain(`Replace the numbers that Ann gave to Bo, now ${old}.`);
    expect(buttons).toEqual(expect.arrayContaining([String(old), `(${kept} taken)`]));
    const fresh = [1, 2, 3].find((number) => number !== old && number !== kept);
    await terminal.press(owner, String(fresh));
    expect((await view()).players[1].picks).toEqual([kept, fresh].sort((a, b) => a - b));
    expect(terminal.said.at(-1)).toBe(`The host changes Ann's gift: Bo gets ${fresh}.`);
  });

  test("hides every risk with the odds, and no aim", async () => {
    const { terminal, avatars, hostMenu } = await started({ ...RELEASED, rules: { lives: 3 } });
    await terminal.press(avatars[0], "Bo");
    const shown = () => [terminal.floaters.get(0).text, terminal.texts.get(PARTS.seat1)];
    for (const text of shown()) expect(text).toMatch(/\d% risk\nAims at Bo/);
    await hostMenu("Game", "Hide odds");
    await terminal.touch(avatars[2]);
    for (const text of shown()) expect(text).toContain("\nAims at Bo");
    const floaters = [...terminal.floaters.values()].map(({ text }) => text);
    expect([...terminal.texts.values(), ...floaters, terminal.dialogOf(avatars[2]).text].join()).not.toContain("%");
  });
});
