import fc from "fast-check";
import { expect, test } from "vitest";
import { HOST, lobbyOf } from "../../test/support/game.ts";
import { session, take } from "../../test/support/game-arbitrary.ts";
import { replay } from "../game/evolve.ts";
import { recordOf } from "./game-record.ts";
import { playbackOf } from "./playback.ts";

const HIDDEN = { points: [] };
const firstRecord = ({ log }) => recordOf("", log.slice(log.findIndex(({ type }) => type === "game_started")));
const livesOf = (seats) => seats.map(({ id, lives, out }) => ({ id, lives, out }));

test("every played game plays back through the same rolls to the same lives and winner", () => {
  const endings = new Set();
  const holds = fc.property(session, ({ seats, steps: moves, ...setting }) => {
    const table = lobbyOf(seats, setting);
    for (const move of moves) take(table, move);
    const { log } = table;
    for (const [start, { type }] of log.entries()) {
      if (type !== "game_started") continue;
      const end = log.findIndex(({ type }, at) => at > start && (type === "game_ended" || type === "game_reset"));
      if (end < 0) continue;
      const record = recordOf("", log.slice(start));
      const { steps } = playbackOf(record, HIDDEN);
      const { view, kind } = steps.at(-1);
      const real = replay(log.slice(0, kind === "reset" ? end : end + 1));
      endings.add(kind);
      expect(livesOf(view.players)).toEqual(livesOf(real.seats));
      expect(view.lastGame?.winnerId).toBe(log[end].winnerId);
      expect(view.lastGame?.byDefault).toBe(log[end].byDefault);
      const rollers = steps.filter(({ kind }) => kind === "picks").map(({ view }) => [view.phase, view.perilId]);
      expect(rollers).toEqual(record.rolls.map(({ perilId }) => ["rolling", perilId]));
      const rolls = steps.filter(({ kind }) => kind === "roll").map(({ view }) => view.lastRoll);
      expect(rolls).toEqual(record.rolls.map((roll) => ({ ...roll, nonces: [] })));
    }
  });
  fc.assert(holds, { seed: 20_250_613, numRuns: 80 });
  expect(endings).toEqual(new Set(["roll", "departure", "reset"]));
}, 30_000);

test("statuses show even for a game at instant pace, and the odds follow each roll and departure", () => {
  const table = lobbyOf(["ann", "bob", "cy"], { rules: { lives: 1 } })
    .start("ann")
    .leave("cy")
    .hit();
  const odds = [
    [0.2, 0.4, 0.4],
    [0.4, 0.6, 0],
    [0, 1, 0],
  ];
  const { steps } = playbackOf(firstRecord(table), { points: odds.map((odds) => ({ odds })) });
  expect(steps.map(({ kind, view }) => [kind, view.status.kind, view.players[1].odds])).toEqual([
    ["start", "peril_selected", 0.4],
    ["departure", "title", 0.6],
    ["picks", "title", 0.6],
    ["roll", "victory", 1],
  ]);
});

test("replaced picks and a reset are told, and the seats stay on show", () => {
  const table = lobbyOf(["ann", "bob"]).start("ann").pick("ann", [1]).pick("bob", [2]);
  table.send(HOST, { type: "set_picks", playerId: "ann", numbers: [5] }).send("ann", { type: "roll" }, 5);
  const { steps, lines } = playbackOf(firstRecord(table.send(HOST, { type: "reset", what: "game" })), HIDDEN);
  expect(lines.map(({ text }) => text)).toContain("The host changes Ann's picks to 5.");
  expect(lines.at(-1).text).toBe("The game is reset, and counts for nobody.");
  expect(steps.at(-1).view.players.map(({ lives }) => lives)).toEqual([2, 3]);
});
