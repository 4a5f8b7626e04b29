import { type Order, order, type Rotation, type Vector } from "../wire/orders.ts";
import type { Painting } from "./faces.ts";

/** The numbers of llSetLinkPrimitiveParamsFast's rules. */
export const PRIM = {
  size: 7,
  type: 9,
  fullbright: 20,
  pointLight: 23,
  glow: 25,
  text: 26,
  localRotation: 29,
  localPosition: 33,
  sitTarget: 41,
  clickAction: 43,
};

/** A string here is already as the `prim` order writes it. */
export type Value = number | string | Vector | Rotation;

export interface Pose {
  position: Vector;
  rotation: Rotation;
}

export interface Prim extends Pose {
  part: number;
  /** What follows PRIM_TYPE. */
  type: Value[];
  size: Vector;
  /** Any further rules. */
  rules?: Value[];
  /** What it shows until play changes that. */
  faces: Painting["faces"];
}

/** The root's centre is this far above the floor, as a new cube's is. */
const ROOT_HEIGHT = 0.25;

export const UNTURNED: Rotation = [0, 0, 0, 1];
const ZERO: Vector = [0, 0, 0];

/** A point relative to the root, given its height above the floor. */
export function aboveFloor(x: number, y: number, height: number): Vector {
  return [x, y, height - ROOT_HEIGHT];
}

/** The script tells a float from an integer by its point. */
export function float(value: number): string {
  return Number.isInteger(value) ? value.toFixed(1) : String(value);
}

interface Profile {
  /** The part of a turn that is kept. A cylinder's starts at +X and runs anticlockwise. */
  cut?: [number, number];
  hollow?: number;
  /** The top's size as a share of the bottom's. Above 1, the bottom shrinks instead. */
  top?: [number, number];
}

export function primType(shape: "box" | "cylinder", { cut = [0, 1], hollow = 0, top = [1, 1] }: Profile = {}): Value[] {
  return [shape === "box" ? 0 : 1, 0, [...cut, 0], float(hollow), ZERO, [...top, 0], ZERO];
}

export function primOrder({ part, type, size, position, rotation, rules = [] }: Prim): Order {
  return order(
    "prim",
    part,
    ...[PRIM.type, ...type, PRIM.size, size],
    // Moving the root would move the whole table. Any other prim may have been an older table's display.
    ...(part === 0 ? [] : [PRIM.localPosition, position, PRIM.localRotation, rotation, PRIM.text, "'", ZERO, float(0)]),
    // The light is painted into the textures, so the table looks the same by day and by night.
    ...[PRIM.fullbright, -1, 1, PRIM.glow, -1, float(0)],
    ...rules,
  );
}

/** Moves a prim from a board's own coordinates to the root's. */
export function placed(prim: Prim, { position: [x, y, z], rotation }: Pose): Prim {
  const [dx, dy, dz] = rotated(prim.position, rotation);
  return { ...prim, position: [x + dx, y + dy, z + dz], rotation: product(rotation, prim.rotation) };
}

/** A point in a prim's own coordinates. */
export function seenFrom({ position, rotation: [x, y, z, s] }: Pose, point: Vector): Vector {
  return rotated([point[0] - position[0], point[1] - position[1], point[2] - position[2]], [-x, -y, -z, s]);
}

/** Anticlockwise from above, in radians. */
export function aboutZ(angle: number): Rotation {
  return [0, 0, Math.sin(angle / 2), Math.cos(angle / 2)];
}

function rotated(vector: Vector, [x, y, z, s]: Rotation): Vector {
  const [rx, ry, rz] = product(product([x, y, z, s], [...vector, 0]), [-x, -y, -z, s]);
  return [rx, ry, rz];
}

/** The second turn, and then the first. */
function product([ax, ay, az, aw]: Rotation, [bx, by, bz, bw]: Rotation): Rotation {
  return [
    aw * bx + ax * bw + ay * bz - az * by,
    aw * by - ax * bz + ay * bw + az * bx,
    aw * bz + ax * by - ay * bx + az * bw,
    aw * bw - ax * bx - ay * by - az * bz,
  ];
}
