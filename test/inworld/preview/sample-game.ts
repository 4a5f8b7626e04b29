import type { Command } from "../../../src/game/commands.ts";
import type { HouseRules } from "../../../src/game/house-rules.ts";
import { freeNumbers } from "../../../src/game/round.ts";
import type { TableView } from "../../../src/protocol/view.ts";

/** The first is the host. Some names are too long for the boards, and some have letters that the lettering lacks. */
export const PLAYERS = [
  ["Olive Owner", "olive.owner"],
  ["Gus Guest", "gus.guest"],
  ["Maximiliana Wolkenstein-Rodeneg", "maxi.wolkenstein"],
  ["さくら", "sakura.mori"],
  ["Zoë Ångström", "zoe.angstrom"],
  ["Дмитрий", "dmitri77"],
  ["Bo", "bo.resident"],
  ["★ DJ Vex ★", "vex.nightfire"],
  ["Ida O'Neill", "ida.oneill"],
  ["WILLOW MEADOWMERE", "willow.meadowmere"],
].map(([name, userName]) => ({ name, userName }));

export const RECORDS = [
  "Ravenna",
  "Tom Thorne",
  "Lucky Lou",
  "Esmé",
  "Bartholomew Quill",
  "Nyx",
  "Old Harry",
  "Juno Vale",
  "Kit",
  "Mordecai",
  "Pip",
].map((name, rank) => ({
  name,
  wins: Math.round(120 / (rank + 1)),
  losses: 31 - 3 * rank,
}));

/** The chair that the server gives each player who has not sat down: from the middle outwards. */
export const CHAIRS = [4, 5, 3, 6, 2, 7, 1, 8, 0, 9];

/** In the order in which they happen. The three outcomes and the elimination are drawn as the next round opens. */
export const MOMENTS = [
  "title",
  "lobby",
  "peril_selected",
  "picking",
  "locked",
  "rolling",
  "reveal",
  "plot_twist",
  "direct_hit",
  "no_shield",
  "elimination",
  "haunting",
  "victory",
] as const;
export type Moment = (typeof MOMENTS)[number];

/** A table whose dice and clock are ours. */
export interface Game {
  view(): Promise<TableView>;
  /** `face` is what the dice must show, if the command draws from them. */
  send(seat: number, command: Command, face?: number): Promise<unknown>;
  skip(milliseconds: number): Promise<unknown>;
}

const REVEAL = 2000;

/** Plays a game, and pauses at each moment. An occupied table has no title, and two players see no elimination. */
export async function* playThrough(
  game: Game,
  playerCount: number,
  mode: HouseRules["mode"] = "classic",
): AsyncGenerator<Moment> {
  const seated = (await game.view()).players.length;
  const seats = [...PLAYERS.keys()].slice(0, playerCount);
  if (seated === 0) yield "title";
  await game.send(0, { type: "set_rules", rules: { picking: "together", mode } });
  for (const seat of seats.slice(seated)) await game.send(seat, { type: "join" });
  for (const seat of seats.filter((each) => each % 2 === 1)) await game.send(seat, { type: "ready", ready: true });
  yield "lobby";
  for (const seat of seats.filter((each) => each % 2 === 0)) await game.send(seat, { type: "ready", ready: true });
  await game.send(0, { type: "start" }, 1);
  yield "peril_selected";
  await endPauses(game);
  await pickUntil(game, Math.ceil(playerCount / 2));
  yield "picking";
  await game.send(0, { type: "lock", locked: true });
  yield "locked";
  await game.send(0, { type: "lock", locked: false });
  await pickUntil(game, 0);
  yield "rolling";

  for (const outcome of ["plot_twist", "direct_hit", "no_shield"] as const) {
    await playRound(game, outcome);
    if (outcome === "plot_twist") yield "reveal";
    await game.skip(REVEAL);
    yield outcome;
  }
  for (const ending of playerCount > 2 ? (["elimination", "victory"] as const) : (["victory"] as const)) {
    while ((await game.view()).status.kind !== ending) await playRound(game, "direct_hit");
    if (ending === "elimination") await game.skip(REVEAL);
    yield ending;
    if (ending === "elimination" && mode === "vendetta") yield* haunt(game);
  }
  await endPauses(game);
}

async function* haunt(game: Game): AsyncGenerator<Moment> {
  await endPauses(game);
  const { players } = await game.view();
  const ghost = players.findIndex(({ lives }) => lives === 0);
  await game.send(ghost, { type: "haunt", targetId: players.findLast(({ lives }) => lives > 0).id });
  await pickUntil(game, 0);
  yield "haunting";
}

async function playRound(game: Game, outcome: Moment) {
  await endPauses(game);
  const { players, perilId, die } = await pickUntil(game, 0);
  const peril = players.findIndex(({ id }) => id === perilId);
  const other = players.findLast(({ id, picks }) => id !== perilId && picks.length > 0);
  const faces = { direct_hit: players[peril].picks, plot_twist: other.picks, no_shield: freeNumbers(players, die) };
  await game.send(peril, { type: "roll" }, faces[outcome].at(-1));
}

async function pickUntil(game: Game, stillAwaited: number) {
  let view = await game.view();
  while (view.phase === "picking" && view.waitingFor.length > stillAwaited) {
    const seat = view.players.findIndex(({ id }) => id === view.waitingFor[0]);
    const free = freeNumbers(view.players, view.die);
    // Scattered over the board, as people's picks are.
    const numbers = free.toSorted((a, b) => ((a * 7) % 11) - ((b * 7) % 11)).slice(0, view.picksEach);
    await game.send(seat, view.rules.mode === "classic" ? { type: "pick", numbers } : giftOf(view, seat, numbers));
    view = await game.view();
  }
  return view;
}

/** The roller's last rival gives to the roller, so that each outcome can be rolled. The rest gang up. */
function giftOf({ players, perilId }: TableView, seat: number, numbers: number[]): Command {
  const { id: giverId } = players[seat];
  const others = players.filter(({ id, lives }) => lives > 0 && id !== perilId).map(({ id }) => id);
  const rivals = others.filter((id) => id !== giverId);
  return { type: "give", numbers, targetId: giverId === others.at(-1) ? perilId : rivals[(seat % 3) % rivals.length] };
}

async function endPauses(game: Game) {
  const { status, now } = await game.view();
  if (status.until !== null) await game.skip(status.until - now + 1);
}
