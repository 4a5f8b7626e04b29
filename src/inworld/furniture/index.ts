import { currentLanguage, inLanguage } from "../../messages/current-language.ts";
import { letteredLines } from "../../messages/en/inworld-furniture.ts";
import type { PlayerView, TableView } from "../../protocol/view.ts";
import type { DisplayState } from "../displays/display-state.ts";
import { targetOf } from "../displays/vendetta-text.ts";
import { type Order, order } from "../wire/orders.ts";
import { facesOrders, onFaces, type Painting, picture, type Textures } from "./faces.ts";
import { paintFeuds, showsFeuds, TARGET_COLUMNS } from "./feuds.ts";
import { spelt } from "./font.ts";
import { paintLeaderboard } from "./leaderboard.ts";
import { buttonsOf, cellsOrder, paintNumberBoard } from "./number-board.ts";
import { PARTS } from "./parts.ts";
import { primOrder } from "./prims.ts";
import { paintScoreboard } from "./scoreboard.ts";
import type { Button } from "./sheets.ts";
import { paintStatus } from "./status.ts";
import { STRIP_FACES } from "./strip.ts";
import { cameraOrders, tablePrims } from "./table-shape.ts";
import { paintWaitingLine } from "./waiting-line.ts";
import { FRONT, PANEL, type Placements, wallPrims } from "./wall-shape.ts";

export { TEXTURE_NAMES, type Textures } from "./faces.ts";
export { PART_COUNT } from "./parts.ts";
export { floaterOffset } from "./table-shape.ts";
export { BOARD_NAMES, type Placements } from "./wall-shape.ts";

/** From left to right. */
export const CHAIR_PARTS = PARTS.chairs;

export type Control = Button | "leaderboard" | "number";

export interface Setup {
  textures: Textures;
  placements: Placements;
  secondLife: boolean;
  boardUrl: string;
}

/** The prims' orders take milliseconds to make, and nearly every object has the same. */
let latestPrims: { key: string; orders: Order[] } | undefined;

/** Everything that play never changes. It is sent once, in order. */
export function shapeOrders({ textures, placements, secondLife, boardUrl }: Setup): Order[] {
  const key = JSON.stringify([textures, placements, secondLife]);
  if (latestPrims?.key !== key) {
    const prims = [...tablePrims(secondLife), ...wallPrims(placements)];
    latestPrims = { key, orders: prims.flatMap((prim) => [primOrder(prim), ...facesOrders(prim, textures)]) };
  }
  return [...latestPrims.orders, ...cameraOrders(), order("screen", PARTS.screen, FRONT, boardUrl), cellsOrder()];
}

/** What play changes: one item for each part, always in the same order, the most urgent first.
 * It is in English if the lettering cannot spell the current language. */
export function paintOrders(state: DisplayState, textures: Textures): Order[] {
  const spellable = spelt(letteredLines.noPlayers()) !== undefined;
  const paintings = inLanguage(spellable ? currentLanguage() : "en", () => paintingsOf(state));
  return paintings.map((painting) => facesOrders(painting, textures).join("\n"));
}

function paintingsOf(state: DisplayState): Painting[] {
  const feuds = showsFeuds(state.view);
  return [
    ...paintStatus(state.view),
    ...paintNumberBoard(state.view),
    ...paintWaitingLine(state),
    ...paintScoreboard(state),
    ...(feuds ? paintFeuds : paintLeaderboard)(state),
    onFaces(PARTS.leaderboard.frame, [PANEL, picture({ kind: "panel", board: feuds ? "scoreboard" : "leaderboard" })]),
  ];
}

export function touchedAt(part: number, face: number, view: TableView): Control | undefined {
  const { numbers, leaderboard } = PARTS;
  if (part === numbers.buttons) return buttonsOf(view)[STRIP_FACES.indexOf(face)];
  if (numbers.columns.includes(part)) return "number";
  return part === leaderboard.frame || leaderboard.columns.flat().includes(part) ? "leaderboard" : undefined;
}

/** Whom a touch names: the player in that row of the scoreboard, or the target whose name it is among the feuds. */
export function playerTouchedAt(part: number, face: number, view: TableView): string | undefined {
  const playerIn = (columns: number[][]): PlayerView | undefined => {
    const column = columns.find((strips) => strips.includes(part));
    const row = STRIP_FACES.indexOf(face);
    return column && row >= 0 ? view.players[column.indexOf(part) * STRIP_FACES.length + row] : undefined;
  };
  const { portraits, lives, names, badges } = PARTS.scoreboard;
  const aiming = playerIn(TARGET_COLUMNS);
  return aiming ? targetOf(view, aiming) : playerIn([portraits, lives, ...names, badges])?.id;
}
