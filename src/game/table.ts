import type { HouseRules } from "./house-rules.ts";

export type Outcome = "plot_twist" | "direct_hit" | "no_shield";
export type Departure = "left" | "kicked" | "timed_out";
export type Phase = "lobby" | "picking" | "rolling" | "reveal" | "finished";
export type StatusKind = "title" | "peril_selected" | Outcome | "elimination" | "victory";

export interface Person {
  id: string;
  name: string;
}

/** How someone appears at a table. `picture` names an uploaded picture. */
export interface Profile extends Person {
  picture?: string | null;
}

export interface Player extends Person {
  bot: boolean;
}

export interface Gift {
  targetId: string;
  numbers: number[];
}

/** What only Vendetta puts on a seat. */
interface VendettaSeat {
  /** What they gave in this round. */
  gift?: Gift | null;
  /** Whom this ghost votes to haunt. */
  vote?: string | null;
  /** The one of their `picks` that came from the ghosts. */
  hauntedWith?: number | null;
  /** Whose gift last put them in peril or cost them a life. */
  grudgeId?: string;
}

export interface Seat extends Player, VendettaSeat {
  picture: string | null;
  ready: boolean;
  lives: number;
  picks: number[];
  out: "eliminated" | Departure | null;
  /** Gave up the seat during a game. It stays on show until the lobby, so that seats do not jump about. */
  gone: boolean;
  /** Out without a loss. */
  excused: boolean;
}

export interface PublicQueued extends Person {
  /** A newcomer whom no host has let in yet. `name` is a stand-in, and the queue moves past them. */
  pending?: true;
}

export interface Queued extends PublicQueued {
  picture: string | null;
  /** Had a page open on asking, or is an avatar, and so is expected to stay in touch. A program need not. */
  following: boolean;
}

export interface Listed extends Person {
  /** The table's club put them on this list, and only the club takes them off. */
  byClub?: true;
  /** The table had listed them too, so they stay when the club takes them off. */
  alsoOwn?: true;
}

export interface Banned extends Listed {
  /** `name` is a stand-in, and the table shows neither their own name nor their picture. */
  hidden?: true;
}

/** How a player went out of the game. */
export interface Exit {
  playerId: string;
  round: number;
  timedOut: boolean;
}

export interface Placing {
  playerId: string;
  place: number;
}

export interface Nonce {
  playerId: string;
  nonce: string;
}

export interface Round {
  number: number;
  die: number;
  picksEach: number;
  nonces: Nonce[];
  /** In Vendetta: the ghosts' votes as they stood at the latest gift. */
  votes?: Record<string, string>;
}

export interface Roll {
  round: number;
  die: number;
  perilId: string;
  picks: Record<string, number[]>;
  nonces: Nonce[];
  value: number;
  outcome: Outcome;
  /** Only Vendetta has these three. Gifts are by giver, and votes by ghost, as they stood at the last gift. */
  gifts?: Record<string, Gift>;
  votes?: Record<string, string>;
  haunting?: { playerId: string; number: number } | null;
}

export interface Status {
  kind: StatusKind;
  until: number | null;
}

/** Runs for a human whom the table is waiting for. */
export interface Clock {
  playerId: string;
  since: number;
  warnedAt: number;
}

export interface LastGame {
  number: number;
  winnerId: string | null;
  winnerName: string | null;
  /** Decided by a departure rather than by a roll. */
  byDefault: boolean;
  placings: Placing[];
}

/** Seats kept for chosen players and one game. It lasts until whoever made it replaces or ends it. */
export interface Reservation {
  /** Which of its maker's reservations this is. */
  number: number;
  game: number;
  /** By player: how many of their turns in a row have run out. */
  timeouts: Record<string, number>;
  /** The table's own rules, which return afterwards. */
  usualRules: HouseRules;
  /** Null until the game is over. One that was reset has no placings. */
  result: Pick<LastGame, "winnerId" | "placings"> | null;
}

/** Everything that a table's log folds into. It is plain JSON and holds no secret. */
export interface Table {
  code: string;
  name: string;
  seq: number;
  ownerId: string;
  clubCode: string | null;
  /** The code of whoever has reserved the seats. */
  reservedBy: string | null;
  reservation: Reservation | null;
  cohosts: Listed[];
  banned: Banned[];
  /** Pictures that a host has taken down here, oldest first. */
  takedowns: { playerId: string; picture: string }[];
  approvalRequired: boolean;
  /** The ids of those who need no approval, oldest first. */
  regulars: string[];
  locked: boolean;
  oddsHidden: boolean;
  reactionsAllowed: boolean;
  /** The tag of the language that displays shared by everyone use. */
  language: string;
  rules: HouseRules;
  game: number;
  commitment: string;
  phase: Phase;
  seats: Seat[];
  /** Who waits for a seat, in order. */
  queue: Queued[];
  /** Those whom the queue has seated in this lobby, until they say that they are ready. */
  seatedFromQueue: Queued[];
  /** Who has gone out of this game, in order. */
  exits: Exit[];
  /** Numbers each bot, so that an old prompt to remove one can never hit another. */
  botsSeated: number;
  round: Round | null;
  perilId: string | null;
  status: Status;
  /** When play last advanced: a bot's pause runs from here, and so does the day before a game is abandoned. */
  movedAt: number;
  revealUntil: number;
  /** The time of the last event. */
  changedAt: number;
  clocks: Clock[];
  /** The last event that changed the leaderboard. */
  leaderboardSeq: number;
  /** The last event that took a name or picture out of the earlier ones. */
  removalSeq: number;
  lastRoll: Roll | null;
  lastGame: LastGame | null;
}

export type PublicSeat = Omit<Seat, "excused" | "grudgeId">;

/** What permissions depend on. A view shows all of it, so a display can tell what would be allowed. */
export interface PublicTable
  extends Pick<
    Table,
    | "ownerId"
    | "reservedBy"
    | "cohosts"
    | "banned"
    | "locked"
    | "rules"
    | "game"
    | "phase"
    | "round"
    | "perilId"
    | "status"
  > {
  seats: PublicSeat[];
  queue: PublicQueued[];
}

export const TITLE: Status = { kind: "title", until: null };

/** True from Start until the game is decided. */
export function isPlaying({ phase }: { phase: Phase }): boolean {
  return phase === "picking" || phase === "rolling" || phase === "reveal";
}
