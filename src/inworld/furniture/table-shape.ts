import { type Order, order, type Vector } from "../wire/orders.ts";
import { ALL_FACES, onFaces, type Paint, picture } from "./faces.ts";
import { PARTS } from "./parts.ts";
import { aboutZ, aboveFloor, type Pose, PRIM, type Prim, primType, seenFrom, UNTURNED } from "./prims.ts";
import type { Surface } from "./sheets.ts";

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

/** Every chair has the same view, from behind and above the middle of the bench. */
const EYE = aboveFloor(0, -6.3, 3.3);
const LOOKS_AT = aboveFloor(0, STRAIGHT_EDGE, 2.85);

const CLICK_ACTION_SIT = 1;
const TOP = 0;

export function tablePrims(secondLife: boolean): Prim[] {
  const sitsOnClick = secondLife ? [PRIM.clickAction, CLICK_ACTION_SIT] : [];
  const halfRound: [number, number] = [0.5, 1];
  const benchSpan = (CHAIR_PITCH * PARTS.chairs.length) / 2 + 0.002;
  const felt = surface("felt");
  // The picture is of the half that is left, but the face's coordinates are those of a whole circle.
  const { top, height } = felt.rectangle;
  const wholeFelt = { ...felt, rectangle: { ...felt.rectangle, top: top - height, height: 2 * height } };
  return [
    {
      ...onFaces(0, [ALL_FACES, surface("wood", "999999")]),
      type: primType("cylinder", { top: [0.8, 0.8] }),
      size: [2.4, 1.6, 0.5],
      position: [0, 0, 0],
      rotation: UNTURNED,
    },
    {
      ...onFaces(PARTS.felt, [ALL_FACES, surface("wood", "888888")], [TOP, wholeFelt]),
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
        ...onFaces(part, [ALL_FACES, surface("velvet")], [TOP, surface("brass")]),
        type: primType("cylinder", { cut: [0.25, 0.75], hollow: 0.84, top: [1.14, 1.14] }),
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
  const fromEnd = Math.min(chair, PARTS.chairs.length - 1 - chair);
  return onArc(chair, BENCH.outer, [1.15, 0.95, 0.8, 0.7, 0.75][fromEnd] ?? 0);
}

/** A chair's own +X, which is the way that its sitter faces, points at the middle of the wall. */
function chairPose(chair: number): Pose {
  return {
    position: onArc(chair, CHAIR.radius, BENCH.height + CHAIR.height / 2),
    rotation: aboutZ(angleOf(chair) - Math.PI),
  };
}

function onArc(chair: number, radius: number, height: number): Vector {
  return aboveFloor(radius * Math.cos(angleOf(chair)), STRAIGHT_EDGE + radius * Math.sin(angleOf(chair)), height);
}

function angleOf(chair: number): number {
  return 2 * Math.PI * (0.75 + (chair - (PARTS.chairs.length - 1) / 2) * CHAIR_PITCH);
}

function arc(radius: number, bottom: number, top: number): Pose & { size: Vector } {
  return {
    size: [2 * radius, 2 * radius, top - bottom],
    position: aboveFloor(0, STRAIGHT_EDGE, (bottom + top) / 2),
    rotation: UNTURNED,
  };
}

function surface(name: Surface, tint?: string): Paint {
  return picture({ kind: "surface", surface: name }, tint);
}
