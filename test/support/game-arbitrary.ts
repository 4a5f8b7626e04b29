import fc from "fast-check";
import type { Action, Command } from "../../src/game/commands.ts";
import { freeNumbers } from "../../src/game/round.ts";
import { ABANDONED_AFTER } from "../../src/game/schedule.ts";
import { living, pendingIn } from "../../src/game/seats.ts";
import type { Seat } from "../../src/game/table.ts";
import { waitingFor } from "../../src/game/turns.ts";
import { isGhost } from "../../src/game/vendetta.ts";
import type { Refusal } from "../../src/protocol/refusal.ts";
import { crowdOf, HOST, type TestTable } from "./game.ts";

const PEOPLE = [HOST, ...crowdOf(11)];
/** Stands for whoever the table is waiting for, since a sender chosen blindly is nearly always refused. */
const AWAITED = "awaited";

const nonce = fc.constantFrom({}, { nonce: "ab" }, { nonce: "Z_9-" });
const rules = fc.record({
  mode: fc.constantFrom("classic", "vendetta"),
  lives: fc.constantFrom(3, 2, 1),
  pace: fc.constantFrom("instant", "brisk", "classic"),
  picking: fc.constantFrom("turns", "together"),
  turnSeconds: fc.constantFrom(600, 0, 2, 10, 3600),
  onTimeout: fc.constantFrom("eliminate", "autoplay"),
});
const numbers = fc.array(fc.oneof(fc.integer({ min: 1, max: 6 }), fc.integer({ min: -1, max: 31 })), { maxLength: 4 });

const playerId = fc.constantFrom(...PEOPLE.slice(0, 7), "bot-1", "bot-2", "bot-3");

/** A new command needs one line here: how often it is sent, and its fields. */
export const COMMANDS: Record<Action["type"], [weight: number, fields?: fc.Arbitrary<object>]> = {
  join: [8],
  queue: [8],
  leave: [3],
  ready: [4, fc.record({ ready: fc.boolean() })],
  start: [4, nonce],
  pick: [40, fc.tuple(numbers, nonce).map(([numbers, nonce]) => ({ numbers, ...nonce }))],
  give: [
    20,
    fc
      .tuple(playerId, fc.option(numbers, { nil: undefined, freq: 2 }), nonce)
      .map(([targetId, numbers, nonce]) => ({ targetId, numbers, ...nonce })),
  ],
  haunt: [4, fc.record({ targetId: playerId })],
  roll: [30, nonce],
  add_bot: [6],
  kick: [4, fc.record({ playerId, ban: fc.boolean(), hide: fc.constantFrom(false, false, true) })],
  require_approval: [6, fc.record({ required: fc.boolean() })],
  admit: [2, fc.record({ playerId })],
  turn_away: [2, fc.record({ playerId })],
  turn_all_away: [1],
  unban: [3, fc.record({ playerId })],
  set_cohost: [3, fc.record({ playerId, cohost: fc.boolean() })],
  set_picks: [6, fc.record({ playerId, numbers })],
  lock: [4, fc.record({ locked: fc.boolean() })],
  restart_clocks: [1],
  hide_odds: [1, fc.record({ hidden: fc.boolean() })],
  set_language: [1, fc.record({ language: fc.constantFrom("en", "ja") })],
  allow_reactions: [1, fc.record({ allowed: fc.boolean() })],
  rename_table: [1, fc.record({ name: fc.constantFrom("The Crypt", "שרה") })],
  refresh: [1, fc.record({ what: fc.constantFrom("clean_floaters", "force_floaters", "positions") })],
  update_profile: [1],
  remove_picture: [2, fc.record({ playerId })],
  set_rules: [4, fc.record({ rules })],
  reset: [2, fc.record({ what: fc.constantFrom("game", "leaderboard", "all") })],
};

const prompt = fc.oneof(
  { weight: 9, arbitrary: fc.constant({}) },
  { weight: 1, arbitrary: fc.record({ game: fc.integer({ min: 1, max: 2 }), round: fc.nat(3) }) },
);

const command = fc.oneof(
  ...Object.entries(COMMANDS).map(([type, [weight, fields = fc.constant({})]]) => ({
    weight,
    arbitrary: fc.tuple(fields, prompt).map(([fields, prompt]) => ({ type, ...fields, ...prompt }) as Command),
  })),
);

export type Step =
  | { actor: string; command: Command }
  | { wait: number }
  | { down: number }
  | { replacePicks: true }
  | { ghost: number; haunts: number }
  | { kickQueued: true }
  | { answerNewcomer: "admit" | "turn_away" }
  | { playOn: number };

const actor = fc.oneof(fc.constant(AWAITED), fc.constant(HOST), fc.constantFrom(...PEOPLE));
const step: fc.Arbitrary<Step> = fc.oneof(
  { weight: 120, arbitrary: fc.record({ actor, command }) },
  { weight: 60, arbitrary: fc.record({ playOn: fc.integer({ min: 1, max: 10 }) }) },
  { weight: 5, arbitrary: fc.constant({ replacePicks: true }) },
  { weight: 8, arbitrary: fc.record({ ghost: fc.nat(9), haunts: fc.nat(9) }) },
  { weight: 1, arbitrary: fc.constant({ kickQueued: true }) },
  { weight: 8, arbitrary: fc.record({ answerNewcomer: fc.constantFrom("admit", "turn_away") }) },
  { weight: 19, arbitrary: fc.record({ wait: fc.nat(9000) }) },
  { weight: 2, arbitrary: fc.constantFrom({ wait: ABANDONED_AFTER }, { wait: 600_000 }) },
  { weight: 1, arbitrary: fc.record({ down: fc.nat(ABANDONED_AFTER * 2) }) },
);

/** A table's rules, its first players, and a random series of commands and waits. */
export const session = fc.record({
  rules,
  seedVariant: fc.nat(),
  seats: fc
    .array(fc.boolean(), { minLength: 2, maxLength: 10 })
    .map((bots) => bots.map((bot, seat) => (bot ? "bot" : `p${seat + 1}`))),
  steps: fc.array(step, { maxLength: 200, size: "max" }),
});

export function take(table: TestTable, step: Step): Refusal | undefined {
  if ("command" in step) {
    const id = step.actor === AWAITED ? (waitingFor(table.state)[0] ?? HOST) : step.actor;
    return table.attempt({ id, name: id.toUpperCase(), picture: `picture-of-${id}` }, step.command);
  }
  if ("replacePicks" in step) {
    // Chosen blindly, new picks would hardly ever be legal.
    const { seats, round } = table.state;
    const numbers = freeNumbers(seats, round?.die ?? 0).slice(-(round?.picksEach ?? 0));
    return table.attempt(HOST, { type: "set_picks", playerId: table.peril ?? HOST, numbers });
  }
  if ("ghost" in step) {
    const idIn = (seats: Seat[], index: number): string => seats[index % seats.length]?.id ?? HOST;
    const ghosts = table.state.seats.filter((seat) => !seat.bot && isGhost(seat));
    return table.attempt(idIn(ghosts, step.ghost), { type: "haunt", targetId: idIn(living(table.state), step.haunts) });
  }
  if ("kickQueued" in step) return table.attempt(HOST, { type: "kick", playerId: table.queued.at(-1) ?? "nobody" });
  if ("answerNewcomer" in step) {
    return table.attempt(HOST, { type: step.answerNewcomer, playerId: pendingIn(table.state)[0]?.id ?? "nobody" });
  }
  if ("wait" in step) table.wait(step.wait);
  else if ("down" in step) table.downFor(step.down);
  else if (table.state.locked) table.lock(false);
  else if (table.state.phase !== "lobby") for (let move = 0; move < step.playOn; move++) table.playOn();
  else if (table.seated.length >= 2) table.start();
  else if (table.state.approvalRequired) table.join("bot");
  else
    table.join(
      PEOPLE.find((id) => ![...table.state.seats, ...table.state.banned].some((one) => one.id === id)) ?? "bot",
    );
}
