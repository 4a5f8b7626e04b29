// Reads the furniture's boards as a viewer would show them: from the geometry and texture settings in the orders.
import type { DisplayState } from "../../src/inworld/displays/display-state.ts";
import { FONT_ROWS, FONT_SIZE, GLYPH } from "../../src/inworld/furniture/font.ts";
import { PART_COUNT, paintOrders, type Setup, shapeOrders } from "../../src/inworld/furniture/index.ts";
import { type Picture, SHEET_SIZE, SHEETS } from "../../src/inworld/furniture/sheets.ts";
import { Linkset } from "../inworld/preview/linkset.ts";
import { meshesOf } from "../inworld/preview/scene.ts";
import type { TestTable } from "./game.ts";

export const SETUP: Setup = {
  textures: { atlas: "atlas", lettering: "lettering", furniture: "furniture", dice: "dice" },
  placements: {},
  secondLife: false,
  boardUrl: "https://dice.example/t/TEST/board",
};

/** How far apart the points are at which a row is read, in metres: less than the narrowest character. */
const STEP = 0.031;

export function displayStateOf({ view }: TestTable, changes: Partial<DisplayState> = {}): DisplayState {
  const nothingLinked = { floaterOffsets: [], atlas: null, parts: new Map(), boardUrl: SETUP.boardUrl };
  const nobody = { shownOut: 0, avatars: new Map(), outOfRegion: new Set<string>(), leaders: [], leaderboardPage: 0 };
  return { view, ...nobody, ...nothingLinked, ...changes };
}

/** One character, or one face that is not lettering. */
interface Seen {
  part: number;
  face: number;
  texture: string;
  /** RRGGBB. */
  tint: string;
  character?: string;
  picture?: Picture;
}

export class Wall {
  private readonly triangles: ReturnType<typeof trianglesOf>;

  constructor(state: DisplayState) {
    const linkset = new Linkset(PART_COUNT).obey([...shapeOrders(SETUP), ...paintOrders(state, SETUP.textures)]);
    this.triangles = trianglesOf(linkset);
  }

  /** What is nearest to someone in front of these parts, row by row from the top, each from left to right. */
  rows(parts: number[], count = 1): Seen[][] {
    const corners = this.triangles.filter(({ part }) => parts.includes(part)).flatMap(({ corners }) => corners);
    const [xs, zs] = [0, 2].map((axis) => corners.map((corner) => corner[axis]));
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.max(...zs), Math.min(...zs)];
    return Array.from({ length: count }, (_, row) => {
      const z = top - ((row + 0.49) * (top - bottom)) / count;
      const crossed = this.triangles.filter(({ corners }) => new Set(corners.map((corner) => corner[2] > z)).size > 1);
      const seen = new Map<string, Seen>();
      for (let x = left + STEP / 2; x < right; x += STEP) seen.set(...seenAt(crossed, x, z));
      return [...seen.values()].filter(({ part }) => parts.includes(part));
    });
  }

  /** A face that shows no lettering stands for two spaces. */
  text(parts: number[], count = 1): string[] {
    return this.rows(parts, count).map((row) => row.map(({ character = "  " }) => character).join(""));
  }

  pictures(parts: number[], count = 1) {
    return this.rows(parts, count).flatMap((row) => row.map(({ picture }) => picture));
  }
}

function trianglesOf({ prims }: Linkset) {
  return prims.flatMap((prim, part) =>
    meshesOf(prim).flatMap(({ face: settings, positions, uvs, triangles }, face) =>
      Array.from({ length: triangles.length / 3 }, (_, triangle) => {
        const indices = triangles.slice(3 * triangle, 3 * triangle + 3);
        return { part, face, settings, corners: indices.map((i) => positions[i]), uvs: indices.map((i) => uvs[i]) };
      }),
    ),
  );
}

function seenAt(triangles: ReturnType<typeof trianglesOf>, x: number, z: number): [string, Seen] {
  const [{ part, face, settings, u, v }] = triangles
    .flatMap(({ corners, uvs, ...triangle }) => {
      const areas = corners.map((_, index) => {
        const [a, b] = [corners[(index + 1) % 3], corners[(index + 2) % 3]];
        return (a[0] - x) * (b[2] - z) - (b[0] - x) * (a[2] - z);
      });
      const weights = areas.map((area) => area / (areas[0] + areas[1] + areas[2]));
      if (!weights.every((weight) => weight >= 0 && weight <= 1)) return [];
      const blend = (points: number[][], axis: number) => weights.reduce((sum, w, i) => sum + w * points[i][axis], 0);
      return [{ ...triangle, y: blend(corners, 1), u: blend(uvs, 0), v: blend(uvs, 1) }];
    })
    .sort((a, b) => a.y - b.y);
  const { texture, colour } = settings;
  const seen = { part, face, texture, tint: Buffer.from(colour.map((c) => Math.round(255 * c))).toString("hex") };
  const [across, down] = [u - Math.floor(u), Math.ceil(v) - v];
  if (texture === "lettering") {
    const column = Math.floor((across * FONT_SIZE) / GLYPH.width);
    const character = FONT_ROWS[Math.floor((down * FONT_SIZE) / GLYPH.height)][column];
    return [`${part}.${face}.${column}`, { ...seen, character }];
  }
  const [left, top] = [across * SHEET_SIZE, down * SHEET_SIZE];
  const cell = SHEETS[texture]?.find((c) => left >= c.x && left < c.x + c.width && top >= c.y && top < c.y + c.height);
  return [`${part}.${face}`, { ...seen, picture: cell?.picture }];
}
