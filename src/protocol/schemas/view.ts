import { z } from "zod";
import { CHARACTERS } from "../../game/bots.ts";
import type { HouseRules } from "../../game/house-rules.ts";
import type { Roll, Table } from "../../game/table.ts";
import { houseRulesSchema } from "./house-rules.ts";
import { schemaOf } from "./schema-of.ts";

// The schemas of answers give their types and the OpenAPI document. No answer is checked against one at run time.
// The page imports only types from this folder: zod would double its size.

export const [text, whole, flag] = [z.string(), z.int(), z.boolean()];
export const time = z.int().describe("Milliseconds since the epoch");
export const next = whole.nullable().describe("Where the next page begins, if there is one");
export const outcome = z.enum(["plot_twist", "direct_hit", "no_shield"]);
export const departure = z.enum(["left", "kicked", "timed_out"]);
export const person = z.object({ id: text, name: text });
export const player = person.extend({ bot: flag });
export const houseRules = schemaOf<HouseRules>()(houseRulesSchema);
const listed = person.extend({
  byClub: z.literal(true).optional().describe("Only the club can undo it"),
  alsoOwn: z.literal(true).optional().describe("The table had listed them too"),
});
export const placings = z.array(z.object({ playerId: text, place: whole }));
const pending = z.literal(true).optional().describe("Waits for a host to let them in. `name` is a stand-in.");
const queued = z.array(person.extend({ picture: text.nullable(), following: flag, pending }));
const nonces = z.array(z.object({ playerId: text, nonce: text }));
const gift = z.object({ targetId: text, numbers: z.array(whole) });
const votes = z.record(text, text).optional().describe("Vendetta: by ghost, as they stood at the last gift");

export const roll = schemaOf<Roll>()(
  z.object({
    round: whole,
    die: whole,
    perilId: text,
    picks: z.record(text, z.array(whole)),
    nonces,
    value: whole,
    outcome,
    gifts: z.record(text, gift).optional().describe("Vendetta: by giver"),
    votes,
    haunting: z.object({ playerId: text, number: whole }).nullish(),
  }),
);

const seat = player.extend({
  picture: text.nullable(),
  ready: flag,
  lives: whole,
  picks: z.array(whole),
  out: z.enum(["eliminated", ...departure.options]).nullable(),
  gone: flag,
  gift: gift.nullish().describe("Vendetta: what they gave in this round"),
  vote: text.nullish().describe("Vendetta: whom this ghost votes to haunt"),
  hauntedWith: whole.nullish().describe("Vendetta: the one of their `picks` that came from the ghosts"),
});

const common = z.object({
  code: text,
  name: text,
  seq: whole.describe("The last event that this includes"),
  ownerId: text,
  clubCode: text.nullable(),
  reservedBy: text.nullable().describe("The code of the night that has reserved the seats"),
  cohosts: z.array(listed),
  banned: z.array(listed.extend({ hidden: z.literal(true).optional().describe("`name` is a stand-in") })),
  approvalRequired: flag.describe("Newcomers wait in the queue until a host lets them in"),
  locked: flag,
  oddsHidden: flag,
  reactionsAllowed: flag,
  language: z.string(),
  rules: houseRules,
  game: whole.describe("From 1. In the lobby, the game about to be played."),
  commitment: text,
  phase: z.enum(["lobby", "picking", "rolling", "reveal", "finished"]),
  perilId: text.nullable(),
  status: z.object({
    kind: z.enum(["title", "peril_selected", ...outcome.options, "elimination", "victory"]),
    until: time.nullable(),
  }),
  /** Stays through the lobby, until the next game starts. */
  lastRoll: roll.nullable(),
  lastGame: z
    .object({ number: whole, winnerId: text.nullable(), winnerName: text.nullable(), byDefault: flag, placings })
    .nullable(),
  leaderboardSeq: whole.describe("Changes whenever the leaderboard should be fetched again"),
  removalSeq: whole.describe("Changes whenever a name or picture is taken out of earlier events and games"),
});

const chance = z.number().min(0).max(1);

const playerView = seat.extend({
  /** Has a socket open, or has called lately. Bots always are. */
  connected: flag,
  /** The exact chance to win, to six places: all through a Classic game, unless a host hides it. */
  odds: chance.optional(),
  risk: chance.nullish().describe("Vendetta: the chance that this roll goes against them, as the numbers lie now"),
  character: z.enum(CHARACTERS).nullish().describe("Vendetta: how this bot plays"),
});

export const tableView = common.extend({
  /** The server's clock: countdowns never trust the device's. */
  now: time,
  starterId: text.nullable(),
  absent: z.array(text).describe("In a reserved game: those whom the table moves for at once"),
  round: whole.describe("0 in the lobby"),
  die: whole.nullable(),
  picksEach: whole.nullable(),
  waitingFor: z.array(text).describe("Who must pick or roll. A roll before status.until is too early."),
  /** When the first turn clock runs out. In a game it is that of the humans in `waitingFor`. */
  deadline: time.nullable(),
  lobbyClocks: z.array(z.object({ playerId: text, deadline: time })),
  /** In seat order. Those who are out stay until the lobby. */
  players: z.array(playerView),
  queue: z.array(person.extend({ pending })).describe("Who waits for a seat, in order"),
  /** The nonces accepted so far in this round. */
  nonces,
});

export const tableState = schemaOf<Table>()(
  common.extend({
    takedowns: z.array(z.object({ playerId: text, picture: text })),
    regulars: z.array(text),
    reservation: z
      .object({
        number: whole,
        game: whole,
        timeouts: z.record(text, whole),
        usualRules: houseRules,
        result: z.object({ winnerId: text.nullable(), placings }).nullable(),
      })
      .nullable(),
    seats: z.array(seat.extend({ excused: flag, grudgeId: text.optional() })),
    queue: queued,
    seatedFromQueue: queued,
    exits: z.array(z.object({ playerId: text, round: whole, timedOut: flag })),
    botsSeated: whole,
    round: z.object({ number: whole, die: whole, picksEach: whole, nonces, votes }).nullable(),
    movedAt: time,
    revealUntil: time,
    changedAt: time,
    clocks: z.array(z.object({ playerId: text, since: time, warnedAt: time })),
  }),
);
