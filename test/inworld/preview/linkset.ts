import { type Order, ROOT, type Rotation, type Vector } from "../../../src/inworld/wire/orders.ts";
import { type Camera, type Face, MOST_FACES, type Pose, type Prim, placed, posed } from "./scene.ts";
import type { Shape } from "./volume.ts";

const BOX: Shape = {
  profile: "square",
  hole: "same",
  profileCut: [0, 1],
  hollow: 0,
  path: "line",
  pathCut: [0, 1],
  scale: [1, 1],
  shear: [0, 0],
  twist: [0, 0],
};
/** Nothing on the table should stay this colour. */
const UNPAINTED: Face = {
  texture: "",
  repeats: [1, 1],
  offsets: [0, 0],
  rotation: 0,
  colour: [1, 0, 1],
  alpha: 1,
  glow: 0,
  fullbright: false,
};
/** By PRIM_TYPE's first value: box, cylinder, prism, sphere, torus, tube and ring. */
const PROFILES = ["square", "circle", "triangle", "half circle", "circle", "square", "triangle"] as const;
const HOLES = { 0: "same", 16: "circle", 32: "square", 48: "triangle" } as const;
/** How far above a sit target the simulator puts the avatar. */
const ABOVE_SIT_TARGET = 0.35;

interface Part extends Prim {
  sitTarget?: Pose;
  camera?: Camera;
}

/** Each takes its own values from the front of the list. Those that change nothing in a picture only take them. */
const RULES: Record<number, (part: Part, take: (count: number) => never[]) => unknown> = {
  2: (_, take) => take(1), // PRIM_MATERIAL
  5: (_, take) => take(1), // PRIM_PHANTOM
  7: (part, take) => Object.assign(part, { size: take(1)[0].map((side) => Math.max(0.01, side)) }),
  9: (part, take) => Object.assign(part, { shape: shapeOf(take) }),
  17(part, take) {
    const [face, texture, repeats, offsets, rotation] = take(5);
    paint(part, face, { texture, repeats: pair(repeats), offsets: pair(offsets), rotation });
  },
  18(part, take) {
    const [face, colour, alpha] = take(3);
    paint(part, face, { colour, alpha });
  },
  19: (_, take) => take(3), // PRIM_BUMP_SHINY
  20: (part, take) => paint(part, take(1)[0], { fullbright: take(1)[0] !== 0 }),
  23: (_, take) => take(5), // PRIM_POINT_LIGHT
  25: (part, take) => paint(part, take(1)[0], { glow: take(1)[0] }),
  26(part, take) {
    const [text, colour, alpha] = take(3);
    part.text = { text, colour, alpha };
  },
  28: (_, take) => take(1), // PRIM_DESC
  29: (part, take) => Object.assign(part, { rotation: take(1)[0] }),
  30: (_, take) => take(1), // PRIM_PHYSICS_SHAPE_TYPE
  32: (_, take) => take(3), // PRIM_OMEGA
  33: (part, take) => Object.assign(part, { position: take(1)[0] }),
  35: (part, take) => Object.assign(part, { shape: { ...part.shape, pathCut: pair(take(1)[0]) } }),
  38: (_, take) => take(3), // PRIM_ALPHA_MODE
  39: (_, take) => take(1), // PRIM_ALLOW_UNSIT
  40: (_, take) => take(1), // PRIM_SCRIPTED_SIT_ONLY
  41(part, take) {
    const [active, [x, y, z], rotation] = take(3);
    part.sitTarget = active ? { position: [x, y, z + ABOVE_SIT_TARGET], rotation } : undefined;
  },
  43: (_, take) => take(1), // PRIM_CLICK_ACTION
};

/** Blank prims that obey the server's orders as the scripts would, with no simulator. */
export class Linkset {
  private readonly parts: Part[];
  private readonly floaters = new Map<string, Prim>();

  constructor(childCount: number) {
    this.parts = Array.from({ length: childCount + 1 }, blank);
  }

  get prims(): Prim[] {
    return [...this.parts, ...this.floaters.values()];
  }

  sitterOn(part: number): Pose {
    const chair = this.parts[part];
    if (!chair.sitTarget) throw new Error(`Part ${part} has no sit target.`);
    return posed(chair, chair.sitTarget);
  }

  cameraOf(part: number): Camera {
    const chair = this.parts[part];
    if (!chair.camera) throw new Error(`Part ${part} has no camera.`);
    return { eye: placed(chair, chair.camera.eye), at: placed(chair, chair.camera.at) };
  }

  obey(orders: Order[]) {
    for (const line of orders.flatMap((order) => order.split("\n"))) {
      const [verb, target, ...fields] = line.split("|").map(decodeURIComponent);
      const part = this.parts[Number(target) === ROOT ? 0 : Number(target)];
      if (verb === "prim") applyRules(part, fields.map(typed));
      if (verb === "faces") paintFaces(part, fields);
      if (verb === "camera") part.camera = { eye: numbersIn(fields[0]), at: numbersIn(fields[1]) };
      if (verb === "text") part.text = { text: fields[1], colour: numbersIn(fields[0]), alpha: 1 };
      if (verb === "floater" && fields.length > 0) this.floaters.set(target, floaterOf(fields));
    }
    return this;
  }
}

function blank(): Part {
  const faces = Array.from({ length: MOST_FACES }, () => UNPAINTED);
  return { shape: BOX, size: [0.5, 0.5, 0.5], position: [0, 0, 0], rotation: [0, 0, 0, 1], faces };
}

function floaterOf([, offset, colour, text]: string[]): Prim {
  const floater: Prim = { ...blank(), size: [0.05, 0.05, 0.05], position: numbersIn(offset) };
  paint(floater, -1, { alpha: 0 });
  return { ...floater, text: { text, colour: numbersIn(colour), alpha: 1 } };
}

function applyRules(part: Part, values: unknown[]) {
  while (values.length > 0) {
    const rule = values.shift() as number;
    if (!RULES[rule]) throw new Error(`The preview does not know the prim parameter ${rule}.`);
    RULES[rule](part, (count) => values.splice(0, count) as never[]);
  }
}

function shapeOf(take: (count: number) => never[]): Shape {
  const [type, hole, cut, hollow, twist] = take(5);
  const shape = { ...BOX, profile: PROFILES[type], hole: HOLES[hole], hollow, twist: hundredths(twist) };
  if (type < 3) {
    const [scale, shear] = take(2).map(hundredths);
    return { ...shape, profileCut: pair(cut), scale, shear };
  }
  const round: Shape = { ...shape, path: "circle", pathCut: pair(cut) };
  if (type === 3) return { ...round, profileCut: pair(take(1)[0]) };
  const [scale, shear, profileCut] = take(7);
  return { ...round, scale: hundredths(scale), shear: hundredths(shear), profileCut: pair(profileCut) };
}

function paintFaces(part: Prim, [texture, rotation, ...faces]: string[]) {
  for (const face of faces) {
    const values = face.split(",");
    const [number, repeatU, repeatV, offsetU, offsetV] = values.map(Number);
    const colour = [...Buffer.from(values[5], "hex")].map((byte) => byte / 255) as Vector;
    const mapping: Partial<Face> = { repeats: [repeatU, repeatV], offsets: [offsetU, offsetV] };
    paint(part, number, { ...mapping, texture, rotation: Number(rotation), colour, alpha: 1 });
  }
}

function paint(part: Prim, which: number, settings: Partial<Face>) {
  part.faces = part.faces.map((face, number) => (which === -1 || which === number ? { ...face, ...settings } : face));
}

function typed(field: string) {
  if (field.startsWith("'")) return field.slice(1);
  return field.startsWith("<") ? numbersIn<Vector | Rotation>(field) : Number(field);
}

function numbersIn<Numbers = Vector>(field: string) {
  return field.slice(1, -1).split(",").map(Number) as Numbers;
}

function pair([x, y]: Vector): [number, number] {
  return [x, y];
}

/** Simulators keep no more than this of a taper, shear or twist. */
function hundredths([x, y]: Vector): [number, number] {
  return [Math.round(x * 100) / 100, Math.round(y * 100) / 100];
}
