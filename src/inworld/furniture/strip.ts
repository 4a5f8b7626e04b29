import type { Rotation, Vector } from "../wire/orders.ts";

/**
 * A strip is one prim that shows five equal faces: a flattened prism, cut open and hollowed, seen from the cut.
 * A plain box needs none of this. Unrotated, its face 1 looks towards -Y and shows a texture upright and unmirrored.
 */
export type Direction = "row" | "column";

export interface StripShape {
  /** What follows PRIM_TYPE: prism, triangular hole, cut, hollow, twist, top size and shear. */
  type: (number | Vector)[];
  size: Vector;
  position: Vector;
  rotation: Rotation;
}

/** Part of a texture, in fractions of its width and height, measured from its top left corner. */
export interface Rectangle {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface FaceMapping {
  face: number;
  repeats: [number, number];
  offsets: [number, number];
  /** In radians, and the same for all five faces. */
  rotation: number;
}

/**
 * The cut leaves 0.4 of each slanting side, and a hole a third of the prism's size makes the two cut faces and the
 * visible part of the hole's back wall just as wide. Simulators keep both in steps of 0.00002.
 */
const CUT: Vector = [0.2, 0.8, 0];
const HOLLOW = 0.66667;
const PRIM_TYPE_PRISM = 2;
const PRIM_HOLE_TRIANGLE = 48;

/** The least that Second Life allows. The faces then lie from 0.5 mm before the centre to 2.5 mm behind it. */
const DEPTH = 0.01;
/** The share of its prim's size that a prism's base spans. */
const BASE = Math.sqrt(3) / 2;

/** Each face's own horizontal texture coordinate where it comes into view, and where it ends. */
const SPANS = [
  { face: 3, from: 0, to: 0.4 },
  { face: 7, from: 0, to: 1 },
  // The hole's coordinate runs backwards, and viewers shrink it along with the hole.
  { face: 4, from: (0.6 * HOLLOW) / 2, to: (0.4 * HOLLOW) / 2 },
  { face: 6, from: 0, to: 1 },
  { face: 1, from: 0.6, to: 1 },
];

/** From left to right in a row, and from top to bottom in a column. */
export const STRIP_FACES = SPANS.map(({ face }) => face);

/** A strip that looks towards -Y. The width and height are those of all five faces together. */
export function stripShape(direction: Direction, width: number, height: number, centre: Vector): StripShape {
  const isRow = direction === "row";
  return {
    type: [PRIM_TYPE_PRISM, PRIM_HOLE_TRIANGLE, CUT, HOLLOW, [0, 0, 0], [1, 1, 0], [0, 0, 0]],
    size: isRow ? [DEPTH, width / BASE, height] : [DEPTH, height / BASE, width],
    position: centre,
    rotation: isRow ? [0, 0, -Math.SQRT1_2, Math.SQRT1_2] : [-0.5, 0.5, -0.5, 0.5],
  };
}

/** Makes a strip's face, counted from 0 in reading order, show exactly this rectangle, upright and unmirrored. */
export function stripFace(direction: Direction, index: number, { left, top, width, height }: Rectangle): FaceMapping {
  const span = SPANS[index];
  if (!span) throw new RangeError(`A strip has faces 0 to 4, not ${index}.`);
  const { face, from, to } = span;
  // Viewers rotate, then repeat, then offset, all about the point (0.5, 0.5), and count upwards from the bottom.
  const offCentre = (from + to) / 2 - 0.5;
  const across = left + width / 2 - 0.5;
  const up = 0.5 - top - height / 2;
  if (direction === "row") {
    const repeats = width / (to - from);
    return { face, repeats: [repeats, height], offsets: [wrapped(across - offCentre * repeats), up], rotation: 0 };
  }
  const repeats = height / (to - from);
  const offsets: [number, number] = [across, wrapped(up + offCentre * repeats)];
  return { face, repeats: [width, repeats], offsets, rotation: Math.PI / 2 };
}

/** An offset must be between -1 and 1. Textures tile, so only its fraction matters. */
function wrapped(offset: number): number {
  return offset - Math.round(offset);
}
