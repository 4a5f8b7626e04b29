import { type Order, order, type Vector } from "../wire/orders.ts";
import { ALL_FACES, onFaces, type Paint, picture, TINTS } from "./faces.ts";
import { PARTS } from "./parts.ts";
import { aboutZ, aboveFloor, type Pose, PRIM, type Prim, primType, seenFrom, UNTURNED } from "./prims.ts";
import type { Surface } from "./sheets.ts";
import type { Rectangle } from "./strip.ts";

// A half-round table with its straight edge against the wall of boards, and a curved bench with ten backs round it.
// One prim cannot be both a seat and a back, so the chairs share their seat. Lengths are in metres.

/** The table, the bench and the chairs are arcs about the middle of the straight edge, which lies at this Y. */
export const STRAIGHT_EDGE = 1.2;

const FELT_RADIUS = 2.4;
const RIM_RADIUS = 2.6;
export const FELT_HEIGHT = 0.78;
const BENCH = { outer: 3.62, height: 0.45 };
const CHAIR = { radius: 3.18, width: 0.82, height: 0.62 };
/** From one chair to the next, in turns. */
const CHAIR_PITCH = 0.043;

/** From the right end of the bench to its middle, in steps down the screen of the chairs' camera. The left mirrors it. */
const FLOATERS = [
  aboveFloor(3.85, -0.2, 1.15),
  aboveFloor(3.25, -1, 1.035),
  aboveFloor(2.6, -1.7, 0.94),
  aboveFloor(1.7, -2.25, 0.79),
  aboveFloor(0.54, -2.45, 0.74),
];

/** Every chair has the same view, from behind and above the middle of the bench. */
const EYE = aboveFloor(0, -6.6, 3.5);
const LOOKS_AT = aboveFloor(0, STRAIGHT_EDGE, 2.8);

const CLICK_ACTION_SIT = 1;
const [TOP, OUTSIDE, INSIDE] = [0, 1, 2];

export function tablePrims(secondLife: boolean): Prim[] {
  const sitsOnClick = secondLife ? [PRIM.clickAction, CLICK_ACTION_SIT] : [];
  const halfRound: [number, number] = [0.5, 1];
  const benchSpan = (CHAIR_PITCH * PARTS.chairs.length) / 2 + 0.002;
  const felt = onPartOfFace(surface("felt"), { left: 0, top: 0.5, width: 1, height: 0.5 });
  const back = onPartOfFace(surface("leather"), { left: 0.25, top: 0, width: 0.5, height: 1 });
  return [
    {
      ...onFaces(0, [ALL_FACES, surface("wood", TINTS.shaded)]),
      type: primType("cylinder", { top: [0.8, 0.8] }),
      size: [2.4, 1.6, 0.5],
      position: [0, 0, 0],
      rotation: UNTURNED,
    },
    {
      ...onFaces(PARTS.felt, [ALL_FACES, surface("wood", TINTS.shaded)], [TOP, felt]),
      type: primType("cylinder", { cut: halfRound }),
      ...arc(FELT_RADIUS, 0.5, FELT_HEIGHT),
    },
    {
      ...onFaces(PARTS.rim, [ALL_FACES, surface("wood")], [TOP, surface("mahogany")]),
      type: primType("cylinder", { cut: halfRound, hollow: 0.91 }),
      ...arc(RIM_RADIUS, 0.64, FELT_HEIGHT + 0.06),
    },
    {
      ...onFaces(PARTS.bench, [ALL_FACES, surface("wood")], [TOP, surface("cushion")]),
      type: primType("cylinder", { cut: [0.75 - benchSpan, 0.75 + benchSpan], hollow: 0.79 }),
      ...arc(BENCH.outer, 0, BENCH.height),
      rules: sitsOnClick,
    },
    ...PARTS.chairs.map(
      (part, chair): Prim => ({
        ...onFaces(part, [ALL_FACES, surface("brass")], [OUTSIDE, back], [INSIDE, surface("velvet")]),
        type: primType("cylinder", { cut: [0.25, 0.75], hollow: 0.9, top: [1.14, 1.14] }),
        size: [CHAIR.width, CHAIR.width, CHAIR.height],
        ...chairPose(chair),
        // The usual sitting animation wants its target 0.3 m above the seat, and ahead of the hips.
        rules: [PRIM.sitTarget, 1, [0.18, 0, 0.3 - CHAIR.height / 2], UNTURNED, ...sitsOnClick],
      }),
    ),
  ];
}

export function cameraOrders(): Order[] {
  return PARTS.chairs.map((part, chair) =>
    order("camera", part, seenFrom(chairPose(chair), EYE), seenFrom(chairPose(chair), LOOKS_AT)),
  );
}

/** By each chair's back, where the chairs' camera sees it below the boards and clear of its neighbours. */
export function floaterOffset(chair: number): Vector {
  const fromRight = PARTS.chairs.length - 1 - chair;
  const [x, y, z] = FLOATERS[Math.min(chair, fromRight)] ?? [0, 0, 0];
  return [chair < fromRight ? -x : x, y, z];
}

/** A chair's own +X, which is the way that its sitter faces, points at the middle of the wall. */
function chairPose(chair: number): Pose {
  const angle = 2 * Math.PI * (0.75 + (chair - (PARTS.chairs.length - 1) / 2) * CHAIR_PITCH);
  const [x, y] = [CHAIR.radius * Math.cos(angle), CHAIR.radius * Math.sin(angle)];
  return {
    position: aboveFloor(x, STRAIGHT_EDGE + y, BENCH.height + CHAIR.height / 2),
    rotation: aboutZ(angle - Math.PI),
  };
}

function arc(radius: number, bottom: number, top: number): Pose & { size: Vector } {
  return {
    size: [2 * radius, 2 * radius, top - bottom],
    position: aboveFloor(0, STRAIGHT_EDGE, (bottom + top) / 2),
    rotation: UNTURNED,
  };
}

/** A cut prim's face keeps the texture coordinates of the whole shape. This fits a picture to the part that is left. */
function onPartOfFace(paint: Paint, part: Rectangle): Paint {
  const [width, height] = [paint.rectangle.width / part.width, paint.rectangle.height / part.height];
  const [left, top] = [paint.rectangle.left - part.left * width, paint.rectangle.top - part.top * height];
  return { ...paint, rectangle: { left, top, width, height } };
}

function surface(name: Surface, tint?: string): Paint {
  return picture({ kind: "surface", surface: name }, tint);
}
