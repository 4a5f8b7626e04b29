import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../../scripts/checkout.js";
import { TEXTURE_NAMES } from "../../../src/inworld/furniture/index.ts";

/** Display names and usernames, among them some that are too long for the boards or that the lettering lacks. */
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

export const MOMENTS = [
  "title",
  "lobby",
  "peril_selected",
  "picking",
  "plot_twist",
  "direct_hit",
  "no_shield",
  "elimination",
  "victory",
  "locked",
] as const;
export type Moment = (typeof MOMENTS)[number];

/** The first of two players to go out ends the game, so they never see an elimination. */
export function canHappen(moment: Moment, playerCount: number) {
  return moment !== "elimination" || playerCount > 2;
}

export function tableTextures() {
  const files = TEXTURE_NAMES.map((name) => [name, join(root, "assets", `${name}.png`)]);
  return new Map(files.filter(([, file]) => existsSync(file)).map(([name, file]) => [name, readFileSync(file)]));
}
