import { dieFor, freeNumbers, pickAtRandom, picksEachFor } from "../src/game/round.ts";

// The same game for every peer, as each of them likes it: one mutable state, with every move checked.

export const SEATS = [0, 1, 2, 3];

export interface Player {
  id: string;
  ready: boolean;
  lives: number;
  picks: number[];
}

export interface Game {
  /** How many moves have been made, which is how a client knows that it has one. */
  moves: number;
  phase: string;
  round: number;
  die: number;
  peril: number;
  /** Whose move it is. */
  turn: number;
  rolled: number;
  players: Player[];
}

export type Move = { type: "ready" | "start" | "roll" } | { type: "pick"; numbers: number[] };

export function newGame(): Game {
  const players = SEATS.map((seat) => ({ id: String(seat), ready: false, lives: 3, picks: [] }));
  return { moves: 0, phase: "lobby", round: 0, die: 0, peril: 0, turn: 1, rolled: 0, players };
}

export function nextMove(game: Game): Move {
  if (game.phase === "lobby") return { type: game.turn === 0 ? "start" : "ready" };
  if (game.phase === "rolling") return { type: "roll" };
  return {
    type: "pick",
    numbers: pickAtRandom(freeNumbers([...game.players], game.die), picksEach(game), Math.random),
  };
}

/** False, with nothing changed, if the move is not legal. */
export function play(game: Game, seat: number, move: Move, draw: (sides: number) => number): boolean {
  const player = game.players[seat];
  if (!player || seat !== game.turn) return false;
  if (game.phase === "lobby" && move.type === "ready") {
    player.ready = true;
    game.turn = (seat + 1) % SEATS.length;
  } else if (game.phase === "lobby" && move.type === "start") {
    for (const each of game.players) Object.assign(each, { lives: 3, ready: false });
    game.round = 0;
    openRound(game, draw(SEATS.length) - 1);
  } else if (game.phase === "picking" && move.type === "pick" && arePicksLegal(game, move.numbers)) {
    player.picks.push(...move.numbers);
    game.turn = nextLiving(game, seat);
    if (game.turn === game.peril) game.phase = "rolling";
  } else if (game.phase === "rolling" && move.type === "roll") roll(game, player, draw(game.die));
  else return false;
  game.moves++;
  return true;
}

export function randomDraw(sides: number): number {
  return 1 + Math.floor(Math.random() * sides);
}

function roll(game: Game, roller: Player, value: number): void {
  game.rolled = value;
  const holder = game.players.findIndex(({ picks }) => picks.includes(value));
  const twist = holder >= 0 && holder !== game.peril;
  if (!twist) roller.lives--;
  if (alive(game) === 1) Object.assign(game, { phase: "lobby", turn: 1 });
  else if (twist) openRound(game, holder);
  else openRound(game, roller.lives > 0 ? game.peril : nextLiving(game, game.peril));
}

function openRound(game: Game, peril: number): void {
  for (const { picks } of game.players) picks.splice(0, picks.length);
  Object.assign(game, { phase: "picking", round: game.round + 1, die: dieFor(alive(game)), peril, turn: peril });
}

function arePicksLegal(game: Game, numbers: number[]): boolean {
  const isFree = (number: number): boolean =>
    number >= 1 && number <= game.die && !game.players.some(({ picks }) => picks.includes(number));
  return new Set(numbers).size === picksEach(game) && numbers.every(isFree);
}

function picksEach({ players, peril }: Game): number {
  return picksEachFor(players[peril]?.lives ?? 0);
}

function alive({ players }: Game): number {
  return players.filter(({ lives }) => lives > 0).length;
}

function nextLiving(game: Game, seat: number): number {
  const next = (seat + 1) % SEATS.length;
  return game.players[next]?.lives ? next : nextLiving(game, next);
}
