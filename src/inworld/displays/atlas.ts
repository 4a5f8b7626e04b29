import type { StatusKind } from "../../game/table.ts";
import type { PlayerView } from "../../protocol/view.ts";
import type { Crop } from "../wire/orders.ts";

// One texture holds all the art, because Second Life charges for each upload. Owners keep the atlas that they uploaded,
// so a cell never moves.

export const ATLAS_SIZE = 1024;

export type Art =
  | { kind: "status"; status: StatusKind }
  | { kind: "die"; sides: number }
  | { kind: "hearts"; lives: number; most: number }
  | { kind: "portrait"; bot: boolean; variant: number };

/** In pixels from the top left. */
export interface Cell {
  art: Art;
  x: number;
  y: number;
  width: number;
  height: number;
}

const PORTRAIT_VARIANTS = 4;

/** In the order of their pictures, here and in the furniture's texture. */
export const STATUSES: StatusKind[] = [
  "title",
  "peril_selected",
  "plot_twist",
  "direct_hit",
  "no_shield",
  "elimination",
  "victory",
];
const HEARTS = [1, 2, 3].flatMap((most) => Array.from({ length: most + 1 }, (_, lives) => ({ lives, most })));

export const ATLAS_CELLS: Cell[] = [
  ...grid(
    [0, 0],
    [256, 256],
    4,
    STATUSES.map((status) => ({ kind: "status", status })),
  ),
  ...grid(
    [0, 512],
    [256, 256],
    4,
    [6, 12, 20, 30].map((sides) => ({ kind: "die", sides })),
  ),
  ...grid(
    [0, 768],
    [256, 85],
    3,
    HEARTS.map((hearts) => ({ kind: "hearts", ...hearts })),
  ),
  ...grid([768, 256], [128, 128], 2, portraits(false)),
  ...grid([768, 768], [128, 128], 2, portraits(true)),
];

/** Every grid has this plain white texture. */
export const BLANK = whole("5748decc-f629-461c-9a36-a35a221fe21f");

export function whole(texture: string): Crop {
  return { texture, repeats: [1, 1, 0], offsets: [0, 0, 0] };
}

export function cropOf(atlas: string, art: Art): Crop {
  const cell = ATLAS_CELLS.find((candidate) =>
    Object.entries(art).every(([key, value]) => Reflect.get(candidate.art, key) === value),
  );
  if (!cell) return BLANK;
  const [x, y] = [(cell.x + cell.width / 2) / ATLAS_SIZE, (cell.y + cell.height / 2) / ATLAS_SIZE];
  // A texture's offsets count from its centre, and upwards.
  return {
    texture: atlas,
    repeats: [cell.width / ATLAS_SIZE, cell.height / ATLAS_SIZE, 0],
    offsets: [x - 0.5, 0.5 - y, 0],
  };
}

/** For a player who has no picture. It is the same one every time. */
export function drawnPortrait({ id, bot }: PlayerView): Art {
  return { kind: "portrait", bot, variant: id.charCodeAt(id.length - 1) % PORTRAIT_VARIANTS };
}

function portraits(bot: boolean): Art[] {
  return Array.from({ length: PORTRAIT_VARIANTS }, (_, variant) => ({ kind: "portrait", bot, variant }));
}

function grid([left, top]: [number, number], [width, height]: [number, number], columns: number, arts: Art[]): Cell[] {
  return arts.map((art, index) => ({
    art,
    x: left + (index % columns) * width,
    y: top + Math.floor(index / columns) * height,
    width,
    height,
  }));
}
