import type { Draft } from "./draft.ts";
import { type HouseRules, MAX_PLAYERS, MIN_PLAYERS } from "./house-rules.ts";
import { openRound } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { isHost, listed, NOT_SEATED, seatOf, starterOf, unreadyOthers } from "./seats.ts";
import type { Player, Profile } from "./table.ts";

const IN_PROGRESS = refuse("game_in_progress", "A game is under way. Watch this one, and try again when it ends.");

export function join(draft: Draft, { id, name, bot, picture }: Player & Profile): Refusal | undefined {
  const { table } = draft;
  if (seatOf(table, id)) return refuse("already_seated", "You already have a seat at this table.");
  if (table.phase !== "lobby") return IN_PROGRESS;
  if (table.seats.length >= MAX_PLAYERS) {
    const advice = bot ? "Free one before you add a bot." : "You can watch until one is free.";
    return refuse("table_full", `All ${MAX_PLAYERS} seats are taken. ${advice}`);
  }
  draft.add({ type: "joined", playerId: id, name, bot, ...(picture && { picture }) });
}

export function updateProfile(draft: Draft, { id, name, picture = null }: Profile): Refusal | undefined {
  if (!seatOf(draft.table, id) && !isHost(draft.table, id)) return NOT_SEATED;
  draft.add({ type: "profile_changed", playerId: id, name, picture });
}

export function setReady(draft: Draft, playerId: string, ready: boolean): Refusal | undefined {
  if (!seatOf(draft.table, playerId)) return NOT_SEATED;
  if (draft.table.phase !== "lobby") return IN_PROGRESS;
  draft.add({ type: "readied", playerId, ready });
}

export function setRules(draft: Draft, changes: Partial<HouseRules>): Refusal | undefined {
  if (draft.table.phase !== "lobby") return refuse("game_in_progress", "House rules change only between games.");
  draft.add({ type: "rules_set", rules: { ...draft.table.rules, ...changes } });
}

export function start(draft: Draft, playerId: string, nonce = ""): Refusal | undefined {
  const { table, dice } = draft;
  if (table.phase !== "lobby") return refuse("game_in_progress", "The game has already started.");
  const starter = starterOf(table);
  if (starter?.id !== playerId && !isHost(table, playerId)) {
    return refuse("not_starter", `Only ${starter ? `${starter.name} or ` : ""}the table's owner can start the game.`);
  }
  if (table.seats.length < MIN_PLAYERS) {
    return refuse("too_few_players", "A game needs at least two players. Invite a friend or add a bot.");
  }
  const unready = unreadyOthers(table.seats, playerId).map((seat) => seat.name);
  if (unready.length > 0) return refuse("not_ready", `Waiting for ${listed(unready)} to be ready.`);

  const players = table.seats.map(({ id, name, bot }) => ({ id, name, bot }));
  const first = players[dice.draw(firstPerilLabel(nonce), players.length) - 1];
  if (!first) throw new RangeError("The draw for the first peril is not a seat.");
  draft.add({ type: "game_started", game: table.game, rules: table.rules, players, nonce, perilId: first.id });
  openRound(draft);
}

export function firstPerilLabel(nonce: string): string {
  return `first:${nonce}`;
}
