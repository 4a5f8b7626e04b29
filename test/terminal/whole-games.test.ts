import { expect, test } from "vitest";
import type { TableEvent } from "../../src/game/events.ts";
import { cutTo } from "../../src/inworld/wire/fit.ts";
import { announcer } from "../../src/protocol/text/announcements.ts";
import { Client, moveIn } from "../support/client.ts";
import { type Delivery, ROOT } from "../support/terminal.ts";
import { ATLAS, AWKWARD_NAMES, PARTS, type RezzedTable, rezTable, seededRandom } from "../support/terminal-region.ts";

const NETWORK_FAULTS: Delivery[] = ["request lost", "reply lost", "sent twice", "old reply repeated"];

/** Namesakes' tags depend on who else is being spoken of. */
const untagged = (text: string) => text.replace(/ #[\w-]+/g, "");

function announcementsOf(events: TableEvent[]) {
  const announce = announcer([], cutTo(100));
  return events.slice(1).flatMap((event) => (event.type === "warned" ? [] : (announce(event)?.text ?? [])));
}

/** Avatars press any button that moves the game on, and programs use the API. Gives the number of rolls pressed. */
async function playGame({ terminal, avatars, view, code }: RezzedTable, programs: Client[], random: () => number) {
  const { game } = await view();
  let rolls = 0;
  for (let now = await view(); now.lastGame?.number !== game; now = await view()) {
    const mover = programs.find(({ id }) => now.waitingFor.includes(id));
    if (mover && (now.phase === "picking" || now.status.until === null)) {
      await mover.send(code, moveIn(now));
      continue;
    }
    for (const who of avatars) {
      const { buttons = [] } = terminal.dialogs.get(who.key) ?? {};
      const choices = buttons.filter((label) =>
        /^(\d+|Roll|Pick for me|< Prev|More >|Undo|✓ \d+|\(\d+ taken\))$/.test(label),
      );
      const hurried = choices.includes("Pick for me") && random() < 0.75;
      const label = hurried ? "Pick for me" : choices[Math.floor(random() * choices.length)];
      if (label) terminal.reportAnswer(who, label);
      if (label === "Roll") rolls++;
    }
    await terminal.next();
  }
  await terminal.settle();
  return rolls;
}

test.each([
  { seed: 1, people: 10, bots: 0, build: { parts: PARTS, atlas: ATLAS }, rules: { lives: 1, picking: "together" } },
  { seed: 2, people: 6, bots: 2, build: {}, rules: { lives: 1, picking: "together", pace: "instant" } },
  { seed: 3, people: 2, bots: 1, build: { parts: PARTS }, rules: { pace: "classic" } },
] as const)("seed $seed: $people avatars and others play a whole game over a bad network", async (setup) => {
  const { seed, people, bots, build, rules } = setup;
  const table = await rezTable({
    ...build,
    bots,
    names: AWKWARD_NAMES.slice(0, people),
    rules: { pace: "brisk", ...rules },
  });
  const { terminal, server, code, avatars } = table;
  const programs = await Promise.all(AWKWARD_NAMES.slice(10 - bots).map((name) => Client.named(server.url, name)));
  for (const program of programs) {
    await program.send(code, { type: "join" });
    await program.send(code, { type: "ready", ready: true });
  }
  const random = seededRandom(seed);
  const met = new Set<Delivery>();
  terminal.delivery = () => {
    const delivery = NETWORK_FAULTS[Math.floor(random() * 24)] ?? "delivered";
    met.add(delivery);
    return delivery;
  };
  await table.start();
  expect((await table.names()).slice(0, people)).toEqual(AWKWARD_NAMES.slice(0, people));
  const rollsPressed = await playGame(table, programs, random);

  const events = await table.events();
  expect(met.size).toBe(5);
  expect(terminal.said.map(untagged)).toEqual(announcementsOf(events).map(untagged));
  const ids = await Promise.all(avatars.map(table.idOf));
  const moves = events.filter((event) => "nonce" in event && "playerId" in event && ids.includes(event.playerId));
  expect(new Set(moves.map(({ nonce }) => nonce)).size).toBe(moves.length);
  expect(moves.filter(({ type }) => type === "rolled")).toHaveLength(rollsPressed);
  expect(events.filter(({ type }) => type === "readied")).toHaveLength(people + bots);
  expect(events.filter(({ type }) => type === "departed")).toEqual([]);
  // A resent answer is not reported as out of date.
  expect(terminal.fieldsOf("tell").join()).not.toContain("out of date");
  expect(terminal.texts.get(ROOT)).not.toContain("cannot reach");
});

test.each(NETWORK_FAULTS)("a host's command acts once, and is announced once: %s", async (fault) => {
  const { terminal, owner, hostMenu, names } = await rezTable();
  await hostMenu("Players");
  const deliveries = [fault, fault];
  terminal.delivery = () => deliveries.shift() ?? "delivered";
  await terminal.press(owner, "Add a bot");
  expect(await names()).toHaveLength(1);
  expect(terminal.said).toEqual([expect.stringContaining("a bot")]);
  expect(terminal.dialogOf(owner).text).toContain("Players: 1 seated");
});

test("what happened just before a reset is still told by name", async () => {
  const { server, terminal, code, command } = await rezTable();
  const ann = await Client.named(server.url, "Ann");
  await ann.send(code, { type: "join" });
  await terminal.settle();
  await ann.send(code, { type: "ready", ready: true });
  await command({ type: "reset", what: "game" });
  await terminal.settle();
  expect(terminal.said.slice(1)).toEqual(["Ann is ready.", "The host resets the game."]);
});

test("a backlog too long for one reply is told in order over several", async () => {
  // With ten, a game can outrun the 1,000 events that an object catches up on.
  const { terminal, command, events } = await rezTable({ rules: { pace: "instant" }, bots: 9 });
  await command({ type: "start" });
  await terminal.settle();
  expect(terminal.said.join().length).toBeGreaterThan(2 * 6144);
  expect(terminal.said).toEqual(announcementsOf(await events()));
});
