import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { lobbyOf } from "../../test/support/game.ts";
import { COMMANDS, session, take } from "../../test/support/game-arbitrary.ts";
import { commandSchema } from "../protocol/schemas/commands.ts";
import { replay } from "./evolve.ts";
import { dieFor } from "./round.ts";
import { ABANDONED_AFTER } from "./schedule.ts";
import { isBanned, isHost, isQueued, living, pendingIn, seatOf } from "./seats.ts";
import { isPlaying } from "./table.ts";
import { waitingFor } from "./turns.ts";

vi.setConfig({ testTimeout: 30_000 });

const RUNS = { seed: 20_250_613, numRuns: 120 };

/** Checks each change as it happens, and the table at its end. */
function always({ onChange, atEnd }) {
  const holds = fc.property(session, ({ seats, steps, ...setting }) => {
    const table = lobbyOf(seats, setting);
    table.onChange = onChange;
    for (const step of steps) take(table, step);
    atEnd?.(table);
  });
  fc.assert(holds, RUNS);
}

test("arbitrary sessions reach deep into games, and into every corner of them", () => {
  const seen = {};
  const saw = (what) => {
    seen[what] = (seen[what] ?? 0) + 1;
  };
  always({
    onChange({ before, facts }) {
      for (const fact of facts) {
        saw(fact.type);
        if (fact.type === "rolled") for (const what of [fact.outcome, `d${fact.die}`]) saw(what);
        if (fact.type === "rolled" && fact.round >= 15) saw("a late round");
        if (fact.type === "rolled" && fact.lives === 0 && fact.perilId) saw("an inherited peril");
        if (fact.type === "rolled" && fact.nonce) saw("a nonce");
        if (fact.type === "departed") for (const what of [fact.reason, `departed in ${before.phase}`]) saw(what);
        if (fact.type === "departed" && fact.heirId) saw("departed in peril");
        if (fact.type === "game_ended") saw(fact.byDefault ? "won by default" : "won by a roll");
        if (fact.type === "unqueued") saw(`unqueued: ${fact.reason}`);
        if (fact.type === "joined" && isQueued(before, fact.playerId)) saw("seated from the queue");
        if (fact.type === "admission_set") saw(fact.admitted ? "let in" : "held in the queue");
        if (fact.pending) saw(`pending: ${fact.reason ?? "asked"}`);
        if (fact.type === "profile_removed") saw(fact.name ? "hidden" : "picture_removed");
        if (fact.gaveWay) saw("a bot gave way");
        if (fact.auto) saw("autoplay");
        if (fact.type === "gave") saw(fact.duel ? "a duel" : fact.auto ? "a gift by the clock" : "a chosen gift");
        if (fact.type === "voted" && !seatOf(before, fact.playerId).bot) saw("a person's vote");
        if (fact.type === "picks_replaced" && fact.targetId) saw("a replaced gift");
        if (fact.type === "departed") saw(`departed in ${before.rules.mode}`);
        if (fact.type === "game_started" && fact.game > 1) saw("a rematch");
        if (fact.type === "game_reset" && fact.seed) saw(fact.byId ? "reset by the host" : "abandoned");
      }
    },
  });
  const common = ["plot_twist", "direct_hit", "no_shield", "d6", "d12", "d20", "d30", "a late round", "a rematch"];
  expect([...common, "an inherited peril", "won by a roll"].filter((what) => !(seen[what] >= 40))).toEqual([]);
  const vendetta = ["a duel", "a chosen gift", "a gift by the clock", "a person's vote", "haunted", "a replaced gift"];
  const modes = [...vendetta, "picked", "departed in classic", "departed in vendetta"];
  const rare = ["left", "kicked", "won by default", "reset by the host", "abandoned", "rules_set", "a nonce"];
  const departures = ["picking", "rolling", "reveal", "peril"].map((when) => `departed in ${when}`);
  const hosted = ["lock_set", "ban_set", "cohost_set", "picks_replaced", "leaderboard_changed", "displays_refreshed"];
  const timed = ["warned", "timed_out", "autoplay"];
  const queueing = ["queued", "unqueued: left", "unqueued: kicked", "seated from the queue", "a bot gave way"];
  const settings = ["table_renamed", "reactions_set", "language_set", "approval_set"];
  const moderated = ["let in", "held in the queue", "pending: asked", "pending: kicked", "hidden", "picture_removed"];
  expect(
    [...rare, ...departures, ...hosted, ...timed, ...queueing, ...settings, ...moderated, ...modes].filter(
      (what) => !(seen[what] >= 2),
    ),
  ).toEqual([]);
});

test("lives never rise in a game", () => {
  always({
    onChange({ before, after }) {
      if (before.phase === "lobby" || after.game !== before.game) return;
      expect(after.seats.filter((seat, at) => seat.lives < 0 || seat.lives > before.seats[at].lives)).toEqual([]);
    },
  });
});

test("no number has two holders, or lies off the die", () => {
  always({
    onChange({ after }) {
      const held = after.seats.flatMap((seat) => seat.picks);
      expect(new Set(held.filter((number) => number >= 1 && number <= after.round.die)).size).toBe(held.length);
    },
  });
});

test("in Vendetta the living hold just what was given them, some number is free, and only ghosts vote", () => {
  always({
    onChange({ after }) {
      if (after.rules.mode !== "vendetta" || (after.phase !== "picking" && after.phase !== "rolling")) return;
      const alive = living(after).map(({ id }) => id);
      for (const { id, picks, hauntedWith, gift, vote, out, gone } of after.seats) {
        const given = after.seats.flatMap((giver) => (giver.gift?.targetId === id ? giver.gift.numbers : []));
        expect(new Set(picks)).toEqual(new Set(given.concat(hauntedWith ?? [])));
        if (gift) expect(alive.filter((one) => one === id || one === gift.targetId)).toHaveLength(2);
        if (vote) expect([out, gone, alive.includes(vote)]).toEqual(["eliminated", false, true]);
        if (alive.length === 2) expect([after.phase, hauntedWith]).toEqual(["rolling", undefined]);
      }
      expect(after.seats.flatMap(({ picks }) => picks).length).toBeLessThan(after.round.die);
    },
  });
});

test("a living player is always in peril", () => {
  always({
    onChange({ after }) {
      expect(living(after).some((seat) => seat.id === after.perilId)).toBe(isPlaying(after));
    },
  });
});

test("an open round waits for a living player, on the die that fits", () => {
  always({
    onChange({ after }) {
      if (after.phase !== "picking" && after.phase !== "rolling") return;
      const alive = living(after).map((seat) => seat.id);
      expect([alive.includes(waitingFor(after)[0]), after.round.die]).toEqual([true, dieFor(alive.length)]);
    },
  });
});

test("nobody holds two seats, and no table has more than ten", () => {
  always({
    onChange({ after }) {
      expect(Math.min(10, new Set(after.seats.map((seat) => seat.id)).size)).toBe(after.seats.length);
    },
  });
});

test("nobody is queued twice, or both queued and seated or banned, or kept from a lobby that has room", () => {
  always({
    onChange({ after }) {
      const ids = after.queue.map(({ id }) => id);
      expect([...new Set(ids)].filter((id) => !seatOf(after, id) && !isBanned(after, id))).toEqual(ids);
      const ready = after.queue.some(({ pending }) => !pending);
      if (after.phase === "lobby" && ready) expect(after.seats.filter(({ bot }) => !bot)).toHaveLength(10);
    },
  });
});

test("without approval, the queue is seated from its head and joined at its tail, and nobody is seated past it", () => {
  always({
    onChange({ before, after, facts }) {
      if (before.approvalRequired || after.approvalRequired) return;
      const idsIn = (type) => facts.filter((fact) => fact.type === type).map(({ playerId }) => playerId);
      const waiting = [...before.queue.map(({ id }) => id), ...idsIn("queued")];
      const staying = waiting.filter((id) => !idsIn("unqueued").includes(id));
      if (waiting.length > 0) expect([...idsIn("joined"), ...after.queue.map(({ id }) => id)]).toEqual(staying);
    },
  });
});

test("while approval is required only hosts and regulars take seats, and whoever waits shows nothing", () => {
  always({
    onChange({ after, facts }) {
      const waiting = pendingIn(after);
      if (!after.approvalRequired) return expect(waiting).toEqual([]);
      const seated = facts.filter(({ type, bot }) => type === "joined" && !bot).map(({ playerId }) => playerId);
      expect(seated.filter((id) => !isHost(after, id) && !after.regulars.includes(id))).toEqual([]);
      expect(waiting.filter(({ name, picture }) => picture || !/^(Newcomer|Hidden player)$/.test(name))).toEqual([]);
    },
  });
});

test("a game places each player once, behind exactly those who lasted longer", () => {
  always({
    atEnd(table) {
      const ended = table.finish().events("game_ended");
      for (const { game, seq, winnerId } of ended) {
        const start = table.events("game_started").find((event) => event.game === game);
        const { placings } = replay(table.log.slice(0, seq)).lastGame;
        const ids = placings.map(({ playerId }) => playerId);
        expect(ids.toSorted()).toEqual(start.players.map(({ id }) => id).sort());
        const places = placings.map(({ place }) => place);
        expect(places).toEqual(places.map((place) => places.indexOf(place) + 1));
        if (winnerId) expect(placings.filter(({ place }) => place === 1)).toEqual([{ playerId: winnerId, place: 1 }]);
        const exits = table.log.slice(start.seq, seq).filter(({ type, lives }) => type === "departed" || lives === 0);
        const placesOut = exits.map(({ playerId }) => places[ids.indexOf(playerId)]);
        expect(placesOut).toEqual(placesOut.toSorted((a, b) => b - a));
      }
    },
  });
});

test("every game can be finished", () => {
  always({
    atEnd(table) {
      table.finish();
      const cutShort = table.events("game_reset").filter((reset) => reset.seed !== null);
      expect(table.events("game_ended").length + cutShort.length).toBe(table.events("game_started").length);
    },
  });
});

test("a game that everyone walks away from still ends, locked or not", () => {
  always({
    atEnd(table) {
      table.wait(30 * ABANDONED_AFTER);
      expect([table.state.phase, table.due]).toEqual(["lobby", null]);
    },
  });
});

test("a clock runs only for a seated human at an unlocked table", () => {
  always({
    onChange({ after }) {
      const able = after.locked ? [] : after.seats.filter((seat) => !seat.bot && seat.lives > 0).map(({ id }) => id);
      expect(after.clocks.filter(({ playerId }) => !able.includes(playerId))).toEqual([]);
    },
  });
});

test("replaying the stored log gives the same state", () => {
  always({ atEnd: (table) => expect(replay(JSON.parse(JSON.stringify(table.log)))).toStrictEqual(table.state) });
});

test("a refusal changes nothing and says why, and anything accepted leaves an event", () => {
  const holds = fc.property(session, ({ seats, steps, ...setting }) => {
    const table = lobbyOf(seats, setting);
    for (const step of steps) {
      const before = { state: JSON.stringify(table.state), seq: table.state.seq };
      const refusal = take(table, step);
      if (refusal) {
        expect(JSON.stringify(table.state)).toBe(before.state);
        expect(refusal.message).toMatch(/^[A-Z].*[.!]$/);
      } else if ("command" in step) expect(table.state.seq).toBeGreaterThan(before.seq);
    }
  });
  fc.assert(holds, RUNS);
});

test("these sessions send every command", () => {
  const types = commandSchema.options.map(({ shape }) => shape.type.value);
  expect(Object.keys(COMMANDS).sort()).toEqual(types.sort());
});
