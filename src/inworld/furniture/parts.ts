import { MAX_PLAYERS } from "../../game/house-rules.ts";

let count = 0;

function one(): number {
  return ++count;
}

function several(length: number): number[] {
  return Array.from({ length }, one);
}

/** A column of ten rows is two strips, the upper first. */
function columns(length: number): number[][] {
  return Array.from({ length }, () => several(2));
}

/** Which child prim is what. Lists run from left to right, as the players see them. The root, part 0, is the foot. */
export const PARTS = {
  chairs: several(MAX_PLAYERS),
  bench: one(),
  felt: one(),
  rim: one(),
  wainscot: one(),
  crest: one(),
  candles: several(2),
  screen: one(),
  status: one(),
  die: one(),
  waiting: { frame: one(), strips: several(4) },
  numbers: { frame: one(), columns: several(6), buttons: one() },
  scoreboard: { frame: one(), portraits: several(2), lives: several(2), names: columns(6), badges: several(2) },
  leaderboard: { frame: one(), columns: columns(10) },
};

export const PART_COUNT = count;
