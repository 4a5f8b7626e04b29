import type { Vector } from "../../../src/inworld/wire/orders.ts";

type Pair = [number, number];
type Outline = "circle" | "square" | "triangle";

/** A prim is a flat profile swept along a path. These are the viewer's parameters for the two. */
export interface Shape {
  profile: Outline | "half circle";
  hole: Outline | "same";
  profileCut: Pair;
  hollow: number;
  path: "line" | "circle";
  pathCut: Pair;
  /** On a line, the top's size. On a circle, the profile's. */
  scale: Pair;
  shear: Pair;
  twist: Pair;
}

interface Vertex {
  position: Vector;
  uv: Pair;
}

/** One face of a prim that measures 1 m each way. Its triangles run anticlockwise, seen from outside. */
export interface Surface {
  vertices: Vertex[];
  triangles: number[];
  flat: boolean;
}

/** `along` is the share of the way round the uncut profile. */
interface Point {
  x: number;
  y: number;
  along: number;
}

interface Step {
  place: (point: Point) => Vector;
  v: number;
}

/** At the viewer's highest level of detail. */
const CIRCLE_SIDES = 24;
const SIDES = { triangle: 3, square: 4, circle: CIRCLE_SIDES, "half circle": CIRCLE_SIDES / 2 };
const HALF_HOLE_SIDES = { triangle: 3, square: 2, circle: CIRCLE_SIDES / 2 };
/** Where each profile begins, in turns from +X. */
const START = { triangle: 0, square: -0.375, circle: 0, "half circle": 0.5 };
/** By the number of sides in a whole turn. Any other polygon has a radius of 0.5. */
const RADIUS: Record<number, number> = { 4: Math.SQRT1_2, 6: 0.525 };
const CENTRE: Point = { x: 0, y: 0, along: 0 };

/** In the order of their face numbers: top, outer sides, hole, bottom, and the two faces of a cut. */
export function surfacesOf(shape: Shape): Surface[] {
  const outer = polygon(shape, SIDES[shape.profile], 1);
  const inner = holeOf(shape);
  const path = pathOf(shape);
  const side = (points: Point[], u: (point: Point, index: number) => number, flat: boolean) =>
    swept(points, points.map(u), path, flat);

  const [begin, end] = shape.profileCut;
  const hasCaps = shape.path === "line" || shape.pathCut[1] - shape.pathCut[0] < 1 || shape.twist[0] !== shape.twist[1];
  const isCut = shape.profile === "half circle" ? end - begin < 1 || shape.hollow > 0 : end - begin < 0.99;
  const isAngular = shape.profile === "square" || shape.profile === "triangle";
  const sides = isAngular
    ? outer.slice(1).map((to, index) => {
        const count = SIDES[shape.profile];
        const corner = Math.floor(begin * count) + index;
        return side([outer[index], to], ({ along }) => along * count - corner, true);
      })
    : [side(outer, ({ along }) => along, false)];
  const holeIsFlat = shape.profile === "circle" || (shape.hole === "same" ? isAngular : shape.hole !== "circle");
  const hole = inner ? [side(inner.toReversed(), ({ along }) => along * holeSize(shape), holeIsFlat)] : [];
  const cutEdges = [
    [inner?.[0] ?? CENTRE, outer[0]],
    [outer.at(-1), inner?.at(-1) ?? CENTRE],
  ];
  return [
    ...(hasCaps ? [cap(outer, inner ?? [CENTRE], path.at(-1), "top")] : []),
    ...sides,
    ...hole,
    ...(hasCaps ? [cap(outer, inner ?? [CENTRE], path[0], "bottom")] : []),
    ...(isCut ? cutEdges.map((edge) => side(edge, (_, index) => index, true)) : []),
  ];
}

function holeSize({ profile, hollow }: Shape) {
  return profile === "triangle" ? hollow / 2 : hollow;
}

function holeOf(shape: Shape) {
  if (shape.hollow === 0) return undefined;
  const counts = shape.profile === "half circle" ? HALF_HOLE_SIDES : SIDES;
  return polygon(shape, shape.hole === "same" ? SIDES[shape.profile] : counts[shape.hole], holeSize(shape));
}

/** A cut ends on a straight side, at the share of the way between two corners. */
function polygon({ profile, profileCut }: Shape, sides: number, size: number): Point[] {
  const turns = profile === "half circle" ? 0.5 : 1;
  const radius = size * (RADIUS[sides / turns] ?? 0.5);
  const angleOf = (corner: number) => 2 * Math.PI * (START[profile] + (turns * corner) / sides);
  return stops(profileCut, sides).map((along) => {
    const corner = Math.floor(along * sides);
    const between = (axis: (angle: number) => number) =>
      radius * mix(axis(angleOf(corner)), axis(angleOf(corner + 1)), along * sides - corner);
    return { x: between(Math.cos), y: between(Math.sin), along };
  });
}

/** The two ends, and every multiple of 1/count between them. */
function stops([begin, end]: Pair, count: number) {
  const all = Array.from({ length: count }, (_, index) => index / count);
  return [begin, ...all.filter((stop) => stop > begin + 1e-6 && stop < end - 1e-6), end];
}

function pathOf({ path, pathCut, scale, shear, twist }: Shape): Step[] {
  if (path === "line") {
    // A top size above 1 narrows the bottom instead.
    const sizeAt = (axis: number, v: number) => mix(Math.min(1, 2 - scale[axis]), Math.min(1, scale[axis]), v);
    const pieces = twist[0] === twist[1] ? 1 : CIRCLE_SIDES;
    return stops(pathCut, pieces).map((v) => ({
      v,
      place({ x, y }) {
        const [across, deep] = turned(x * sizeAt(0, v), y * sizeAt(1, v), Math.PI * mix(...twist, v));
        return [across + shear[0] * v, deep + shear[1] * v, v - 0.5];
      },
    }));
  }
  const radius = 0.5 * (1 - scale[1]);
  return stops(pathCut, CIRCLE_SIDES).map((v) => ({
    v,
    place({ x, y }) {
      const [across, outwards] = turned(x * scale[0], y * scale[1], Math.PI * (2 * mix(...twist, v) - 1));
      const [deep, up] = turned(radius + outwards, 0, 2 * Math.PI * v);
      const lift = radius * Math.sin(2 * Math.PI * v);
      return [across + shear[0] * lift, deep + shear[1] * lift, up];
    },
  }));
}

function swept(points: Point[], us: number[], path: Step[], flat: boolean): Surface {
  const vertices = path.flatMap(({ place, v }) =>
    points.map((point, index): Vertex => ({ position: place(point), uv: [us[index], v] })),
  );
  const row = points.length;
  const triangles = vertices
    .slice(0, -row)
    .flatMap((_, at) => (at % row === row - 1 ? [] : [at, at + 1, at + row + 1, at, at + row + 1, at + row]));
  return { vertices, triangles, flat };
}

/** Fills the space between the two outlines, always advancing along the one that is behind. */
function cap(outer: Point[], inner: Point[], { place }: Step, which: "top" | "bottom"): Surface {
  const vertices = [...outer, ...inner].map(
    (point): Vertex => ({ position: place(point), uv: [0.5 + point.x, 0.5 + (which === "top" ? point.y : -point.y)] }),
  );
  const triangles: number[] = [];
  for (let out = 0, hole = 0; out + 1 < outer.length || hole + 1 < inner.length; ) {
    const corners = [outer.length + hole, out];
    const outerIsBehind = (outer[out + 1]?.along ?? 2) <= (inner[hole + 1]?.along ?? 2);
    triangles.push(...corners, outerIsBehind ? ++out : outer.length + ++hole);
  }
  return { vertices, triangles: which === "top" ? triangles : triangles.toReversed(), flat: true };
}

function turned(x: number, y: number, angle: number): Pair {
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

function mix(from: number, to: number, share: number) {
  return from + (to - from) * share;
}
