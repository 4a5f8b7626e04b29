import type { StatusKind } from "../../game/table.ts";
import { badgeLabels, buttonLabels } from "../../messages/en/inworld-furniture.ts";
import { STATUSES } from "../displays/atlas.ts";
import { SEATS } from "../displays/seat-displays.ts";
import type { Rectangle } from "./strip.ts";

// Where each picture lies in the `furniture` and `dice` textures. Owners keep the textures that they uploaded, so a
// picture never moves: add new ones at the end.

export const SHEET_SIZE = 2048;
export const HIGHEST_NUMBER = 30;

const SWATCHES = ["wood", "gilt", "mahogany", "cushion", "brass", "black"] as const;

export type Button = keyof typeof buttonLabels;
export type Badge = keyof typeof badgeLabels;
export type Surface = "felt" | "wainscot" | "velvet" | "leather" | "socket" | (typeof SWATCHES)[number];

export type Picture =
  | { kind: "status"; status: StatusKind | "locked" }
  | { kind: "panel"; board: "scoreboard" | "leaderboard" }
  | { kind: "surface"; surface: Surface }
  | { kind: "button"; button: Button }
  | { kind: "badge"; badge: Badge }
  | { kind: "lives"; seat: number; lives: number; most: number }
  /** `holder` is a seat. A number that nobody holds is a `danger` once the picks are in, unless it is `rolled`. */
  | { kind: "number"; number: number; holder: number | "free" | "danger" | "rolled" }
  | { kind: "die"; sides: number; value: number | null }
  | { kind: "ornament"; ornament: "crest" | "candles" | "nothing" };

type SheetName = "furniture" | "dice";

/** In pixels from the top left. */
export interface SheetCell {
  picture: Picture;
  x: number;
  y: number;
  width: number;
  height: number;
}

type Sized = Omit<SheetCell, "x" | "y">;

/** The pixels round a cell that are drawn but never shown, because a distant face is blurred with its neighbours. */
const MARGIN = 2;

const LIVES = countTo(3).flatMap((most) => [0, ...countTo(most)].map((lives) => ({ lives, most })));

export const SHEETS: Record<SheetName, SheetCell[]> = {
  // Opaque, so that a viewer never has to sort these faces by depth.
  furniture: inRows([
    ...[...STATUSES, "locked" as const].map((status) => sized(408, 248, { kind: "status", status })),
    sized(816, 248, { kind: "surface", surface: "wainscot" }),
    sized(430, 456, { kind: "panel", board: "scoreboard" }),
    sized(430, 456, { kind: "panel", board: "leaderboard" }),
    sized(912, 456, { kind: "surface", surface: "felt" }),
    sized(100, 456, { kind: "surface", surface: "velvet" }),
    sized(176, 456, { kind: "surface", surface: "leather" }),
    ...([...SEATS, "free", "danger", "rolled"] as const).flatMap((holder) =>
      countTo(HIGHEST_NUMBER).map((number) => sized(68, 56, { kind: "number", number, holder })),
    ),
    ...SEATS.flatMap((seat) => LIVES.map((lives) => sized(112, 44, { kind: "lives", seat, ...lives }))),
    ...(Object.keys(buttonLabels) as Button[]).map((button) =>
      sized(button === "menu" ? 104 : 204, 80, { kind: "button", button }),
    ),
    ...SWATCHES.map((surface) => sized(170, 80, { kind: "surface", surface })),
    sized(68, 56, { kind: "surface", surface: "socket" }),
    ...(Object.keys(badgeLabels) as Badge[]).map((badge) => sized(140, 60, { kind: "badge", badge })),
  ]),
  // Cut-outs, with transparency.
  dice: inRows([
    sized(1536, 400, { kind: "ornament", ornament: "crest" }),
    sized(320, 400, { kind: "ornament", ornament: "candles" }),
    sized(192, 400, { kind: "ornament", ornament: "nothing" }),
    ...[6, 12, 20, HIGHEST_NUMBER].flatMap((sides) =>
      [null, ...countTo(sides)].map((value) => sized(200, 200, { kind: "die", sides, value })),
    ),
  ]),
};

const PLACES = new Map(
  (["furniture", "dice"] as const).flatMap((sheet) =>
    SHEETS[sheet].map((cell) => [keyOf(cell.picture), { sheet, cell }] as const),
  ),
);

export function placeOf(picture: Picture): { sheet: SheetName; rectangle: Rectangle } {
  const place = PLACES.get(keyOf(picture));
  if (!place) throw new RangeError(`No texture has the picture ${JSON.stringify(picture)}.`);
  const { x, y, width, height } = place.cell;
  const margin = isPlain(picture) ? Math.min(width, height) / 2 - 4 : MARGIN;
  return {
    sheet: place.sheet,
    rectangle: {
      left: (x + margin) / SHEET_SIZE,
      top: (y + margin) / SHEET_SIZE,
      width: (width - 2 * margin) / SHEET_SIZE,
      height: (height - 2 * margin) / SHEET_SIZE,
    },
  };
}

/** One colour all over, so that only its middle need be shown, however far the blur reaches. */
function isPlain(picture: Picture): boolean {
  if (picture.kind === "ornament") return picture.ornament === "nothing";
  return picture.kind === "surface" && ["mahogany", "cushion", "brass", "black"].includes(picture.surface);
}

/** From 1. */
export function countTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

function keyOf(picture: Picture): string {
  return Object.entries(picture).sort().join();
}

function sized(width: number, height: number, picture: Picture): Sized {
  return { picture, width, height };
}

/** Left to right, starting a new row below the tallest cell whenever one is full. */
function inRows(cells: Sized[]): SheetCell[] {
  let [x, y, bottom] = [0, 0, 0];
  return cells.map((cell) => {
    if (x + cell.width > SHEET_SIZE) [x, y] = [0, bottom];
    const placed = { ...cell, x, y };
    x += cell.width;
    bottom = Math.max(bottom, y + cell.height);
    return placed;
  });
}
