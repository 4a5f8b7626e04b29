import { BLANK } from "../displays/atlas.ts";
import type { Rotation, Vector } from "../wire/orders.ts";
import { ALL_FACES, BLACK, onFaces, type Paint, picture, TINTS, WHOLE } from "./faces.ts";
import { PARTS } from "./parts.ts";
import { aboutZ, aboveFloor, float, type Pose, PRIM, type Prim, placed, primType, UNTURNED } from "./prims.ts";
import { type Direction, stripShape } from "./strip.ts";
import { FELT_HEIGHT, STRAIGHT_EDGE } from "./table-shape.ts";

// The wall of boards behind the table. Each board is laid out about its own centre, looking towards -Y. In metres.

export const BOARD_NAMES = ["scoreboard", "leaderboard", "status", "dice", "screen", "numbers"] as const;

type BoardName = (typeof BOARD_NAMES)[number];

/** Where the owner wants a board's centre, relative to the root. With no rotation it looks towards -Y. */
export type Placements = Partial<Record<BoardName, { offset?: Vector; rotation?: Rotation }>>;

/** A frame's face that has the picture, and the face of a cut-out or the screen that does. */
export const PANEL = 0;
export const FRONT = 1;
const BACK = 3;

const FRAME = { depth: 0.06, bevel: 0.11 };
/** Far enough in front of a panel that a viewer never mistakes which is nearer. */
const ON_PANEL = -FRAME.depth / 2 - 0.02;
/** Stands a frame up, so that its tapered top looks towards -Y. */
const STANDING: Rotation = [Math.SQRT1_2, 0, 0, Math.SQRT1_2];

const SIDE_BOARD = { width: 3.6, height: 3.95 };
const MIDDLE = { width: 2.76, numbers: 2.22, status: 1.73 };
const WIDTH = MIDDLE.width + 2 * SIDE_BOARD.width;
const WAINSCOT = { height: 1.52, depth: 0.2 };
const WAITING_HEIGHT = 0.54;
const SILL = WAINSCOT.height + WAITING_HEIGHT;
const STATUS_BOTTOM = SILL + MIDDLE.numbers;
const WALL = STRAIGHT_EDGE + WAINSCOT.depth / 2;

/** The ten rows of a side board, which lie between its panel's heading and its hint. */
const ROWS = { height: 2.68, centre: -0.19 };
const TILE = { width: 0.41, height: 0.315 };

export function wallPrims(placements: Placements): Prim[] {
  const sideX = (MIDDLE.width + SIDE_BOARD.width) / 2;
  const board = (name: BoardName, prims: Prim[], position: Vector, rotation = UNTURNED): Prim[] => {
    const pose = { position: placements[name]?.offset ?? position, rotation: placements[name]?.rotation ?? rotation };
    return prims.map((prim) => placed(prim, pose));
  };
  const status = frame(PARTS.status, MIDDLE.width, MIDDLE.status, picture({ kind: "status", status: "title" }));
  return [
    ...fixedPrims(),
    ...board("numbers", numberBoard(), aboveFloor(0, WALL, SILL + MIDDLE.numbers / 2)),
    ...board("status", [status, crest()], aboveFloor(0, WALL, STATUS_BOTTOM + MIDDLE.status / 2)),
    ...board("dice", [die()], aboveFloor(0.6, WALL - 0.08, STATUS_BOTTOM + 1.01)),
    ...board("scoreboard", scoreboard(), aboveFloor(-sideX, WALL, SILL + SIDE_BOARD.height / 2)),
    ...board("leaderboard", leaderboard(), aboveFloor(sideX, WALL, SILL + SIDE_BOARD.height / 2)),
    ...board("screen", [screen()], aboveFloor(0, WALL + 0.08, SILL + 1.9), aboutZ(Math.PI)),
  ];
}

/** What an owner cannot move. */
function fixedPrims(): Prim[] {
  const wainscot = picture({ kind: "surface", surface: "wainscot" });
  const wood = picture({ kind: "surface", surface: "mahogany" });
  const waiting = [
    frame(PARTS.waiting.frame, WIDTH, WAITING_HEIGHT, BLACK, 0.07),
    ...PARTS.waiting.strips.map((part, index) => strip(part, "row", 2.3, 0.37, (index - 1.5) * 2.3, 0)),
  ];
  const waitingPose: Pose = { position: aboveFloor(0, WALL, SILL - WAITING_HEIGHT / 2), rotation: UNTURNED };
  return [
    {
      ...onFaces(PARTS.wainscot, [ALL_FACES, wood], [FRONT, wainscot], [BACK, wainscot]),
      type: primType("box"),
      size: [WIDTH + 0.04, WAINSCOT.depth, WAINSCOT.height],
      position: aboveFloor(0, WALL, WAINSCOT.height / 2),
      rotation: UNTURNED,
    },
    ...waiting.map((prim) => placed(prim, waitingPose)),
    ...PARTS.candles.map(
      (part, index): Prim => ({
        ...cutOut(part, 0.6, 0.75, picture({ kind: "ornament", ornament: "candles" })),
        position: aboveFloor(index === 0 ? -1.4 : 1.4, STRAIGHT_EDGE - 0.45, FELT_HEIGHT + 0.37),
        // On, in this colour, at full strength, out to 6 m, with the usual falloff.
        rules: [PRIM.pointLight, 1, [1, 0.72, 0.4], float(1), float(6), float(0.75)],
      }),
    ),
  ];
}

function numberBoard(): Prim[] {
  const { frame: part, columns, buttons } = PARTS.numbers;
  const middle = (columns.length - 1) / 2;
  return [
    frame(part, MIDDLE.width, MIDDLE.numbers, BLACK),
    ...columns.map((column, index) =>
      strip(column, "column", TILE.width, 5 * TILE.height, (index - middle) * TILE.width, 0.18),
    ),
    strip(buttons, "row", columns.length * TILE.width, 0.36, 0, -0.79),
  ];
}

function scoreboard(): Prim[] {
  const { frame: part, portraits, lives, names, badges } = PARTS.scoreboard;
  return [
    frame(part, SIDE_BOARD.width, SIDE_BOARD.height, picture({ kind: "panel", board: "scoreboard" })),
    ...column(portraits, -1.63, 0.26),
    ...column(lives, -1.35, 0.68),
    ...names.flatMap((parts, index) => column(parts, -0.64 + index * 0.278, 0.278)),
    ...column(badges, 1.04, 0.61),
  ];
}

function leaderboard(): Prim[] {
  const { frame: part, columns } = PARTS.leaderboard;
  return [
    frame(part, SIDE_BOARD.width, SIDE_BOARD.height, picture({ kind: "panel", board: "leaderboard" })),
    // A gap separates the rank from the name, which saves a character.
    ...columns.flatMap((parts, index) => column(parts, (index === 0 ? -1.61 : -1.48) + index * 0.308, 0.308)),
  ];
}

function crest(): Prim {
  const [width, height] = [4, 1.04];
  return {
    ...cutOut(PARTS.crest, width, height, picture({ kind: "ornament", ornament: "crest" })),
    position: [0, 0, (MIDDLE.status + height) / 2],
  };
}

function die(): Prim {
  return cutOut(PARTS.die, 1.16, 1.16, picture({ kind: "ornament", ornament: "nothing" }));
}

function screen(): Prim {
  // Media is drawn through its face's repeats and tint, so with media off this is a plain white screen.
  const behindMedia: Paint = { texture: { key: BLANK.texture }, rectangle: WHOLE, tint: TINTS.none };
  return {
    ...onFaces(PARTS.screen, [ALL_FACES, picture({ kind: "surface", surface: "brass" })], [FRONT, behindMedia]),
    type: primType("box"),
    size: [3.84, 0.06, 2.16],
    position: [0, 0, 0],
    rotation: UNTURNED,
  };
}

/** A tapered box: its sloping sides are the gilt frame, shaded as if lit from above, and its top is the panel. */
function frame(part: number, width: number, height: number, panel: Paint, bevel = FRAME.bevel): Prim {
  const gilt = (tint: string): Paint => picture({ kind: "surface", surface: "gilt" }, tint);
  const wainscot = picture({ kind: "surface", surface: "wainscot" });
  const back = { ...wainscot, rectangle: { ...wainscot.rectangle, width: wainscot.rectangle.width / 4 } };
  // Simulators keep a taper in hundredths.
  const share = (length: number): number => Math.round(100 - (200 * bevel) / length) / 100;
  return {
    ...onFaces(
      part,
      [ALL_FACES, gilt("dddddd")],
      [PANEL, panel],
      [1, gilt("aaaaaa")],
      [3, gilt(TINTS.none)],
      [5, back],
    ),
    type: primType("box", { top: [share(width), share(height)] }),
    size: [width, height, FRAME.depth],
    position: [0, 0, 0],
    rotation: STANDING,
  };
}

function column(parts: number[], left: number, width: number): Prim[] {
  const height = ROWS.height / parts.length;
  return parts.map((part, index) =>
    strip(part, "column", width, height, left + width / 2, ROWS.centre + ROWS.height / 2 - (index + 0.5) * height),
  );
}

function strip(part: number, direction: Direction, width: number, height: number, x: number, z: number): Prim {
  return { ...onFaces(part, [ALL_FACES, BLACK]), ...stripShape(direction, width, height, [x, ON_PANEL, z]) };
}

/** A thin box with the same picture on its front and back, and invisible edges. */
function cutOut(part: number, width: number, height: number, paint: Paint): Prim {
  const nothing = picture({ kind: "ornament", ornament: "nothing" });
  return {
    ...onFaces(part, [ALL_FACES, nothing], [FRONT, paint], [BACK, paint]),
    type: primType("box"),
    size: [width, 0.01, height],
    position: [0, 0, 0],
    rotation: UNTURNED,
  };
}
