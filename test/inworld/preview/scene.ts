import type { Rotation, Vector } from "../../../src/inworld/wire/orders.ts";
import { type Shape, surfacesOf } from "./volume.ts";

/** A face's settings. Its texture is a name in the object's contents, or else a key. */
export interface Face {
  texture: string;
  repeats: [number, number];
  offsets: [number, number];
  rotation: number;
  colour: Vector;
  alpha: number;
  glow: number;
  fullbright: boolean;
}

/** Measured from the table's root. */
export interface Pose {
  position: Vector;
  rotation: Rotation;
}

export interface Prim extends Pose {
  shape: Shape;
  size: Vector;
  faces: Face[];
  text?: { text: string; colour: Vector; alpha: number };
}

export interface Camera {
  eye: Vector;
  at: Vector;
}

export interface Scene {
  prims: Prim[];
  sitters: Pose[];
}

export const MOST_FACES = 9;

/** Where someone who walks up to the table first sees it. */
export const FROM_15_M: Camera = { eye: [-3, -14.5, 2.4], at: [0, 0, 1.8] };

/** Each face as it is drawn: where its vertices are, and which point of the texture each shows. */
export function meshesOf(prim: Prim) {
  return surfacesOf(prim.shape).map(({ vertices, triangles, flat }, number) => {
    const face = prim.faces[number];
    const positions = vertices.map(({ position: [x, y, z] }) =>
      placed(prim, [x * prim.size[0], y * prim.size[1], z * prim.size[2]]),
    );
    return { face, positions, uvs: vertices.map(({ uv }) => mapped(face, uv)), triangles, flat };
  });
}

/** Viewers rotate, then repeat, then offset, all about the middle. A texture's v counts up from its bottom edge. */
function mapped({ rotation, repeats, offsets }: Face, [u, v]: [number, number]) {
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  const turned = [(u - 0.5) * cos + (v - 0.5) * sin, (v - 0.5) * cos - (u - 0.5) * sin];
  return turned.map((value, axis) => value * repeats[axis] + offsets[axis] + 0.5);
}

/** A point given in a prim's own frame. */
export function placed({ position, rotation }: Pose, point: Vector): Vector {
  const [x, y, z, s] = rotation;
  const [a, b, c] = product(product(rotation, [...point, 0]), [-x, -y, -z, s]);
  const norm = Math.hypot(...rotation) ** 2;
  return [position[0] + a / norm, position[1] + b / norm, position[2] + c / norm];
}

/** A pose given in a prim's own frame. */
export function posed(prim: Pose, { position, rotation }: Pose): Pose {
  return { position: placed(prim, position), rotation: product(prim.rotation, rotation) };
}

function product([ax, ay, az, as]: Rotation, [bx, by, bz, bs]: Rotation): Rotation {
  return [
    as * bx + ax * bs + ay * bz - az * by,
    as * by + ay * bs + az * bx - ax * bz,
    as * bz + az * bs + ax * by - ay * bx,
    as * bs - ax * bx - ay * by - az * bz,
  ];
}
