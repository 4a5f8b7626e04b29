import { readFileSync } from "node:fs";
import { imageSize } from "image-size";
import { expect, test } from "vitest";
import { Linkset } from "../../../test/inworld/preview/linkset.ts";
import { meshesOf, placed } from "../../../test/inworld/preview/scene.ts";
import { SETUP } from "../../../test/support/wall.ts";
import type { Vector } from "../wire/orders.ts";
import { FONT_ROWS, FONT_SIZE, GLYPH } from "./font.ts";
import { CHAIR_PARTS, floaterOffset, PART_COUNT, type Setup, shapeOrders } from "./index.ts";
import { PARTS } from "./parts.ts";
import { SHEET_SIZE, SHEETS } from "./sheets.ts";

/** A small window, in pixels, and the room that a floater takes in it: 20 characters by the 3 lines of a locked table. */
const SCREEN = { width: 1280, height: 720 };
const FLOATER = { width: 150, height: 40 };

function built(changes: Partial<Setup> = {}) {
  return new Linkset(PART_COUNT).obey(shapeOrders({ ...SETUP, ...changes }));
}

const linkset = built();

function cornersOf(parts: number[], { prims } = linkset) {
  return parts.flatMap((part) => meshesOf(prims[part]).flatMap(({ positions }) => positions));
}

/** In pixels right of and below the middle of the screen, with a viewer's usual 60° of view. */
function onScreen([x, y, z]: Vector, chair: number) {
  const { eye, at } = linkset.cameraOf(chair);
  const pitch = Math.atan2(at[2] - eye[2], at[1] - eye[1]);
  const [ahead, above] = [y - eye[1], z - eye[2]];
  const scale = SCREEN.height / 2 / Math.tan(Math.PI / 6) / (ahead * Math.cos(pitch) + above * Math.sin(pitch));
  return { x: (x - eye[0]) * scale, y: (ahead * Math.sin(pitch) - above * Math.cos(pitch)) * scale };
}

test("the table is 74 prims, each within both grids' limits and painted all over", () => {
  const shaped = shapeOrders(SETUP).flatMap((order) => /^prim\|(\d+)/.exec(order)?.[1] ?? []);
  expect(shaped.map(Number).sort((a, b) => a - b)).toEqual([...Array(74).keys()]);
  for (const prim of linkset.prims) {
    expect(Math.max(...prim.size)).toBeLessThanOrEqual(10);
    expect(Math.hypot(...prim.position)).toBeLessThan(10);
    for (const { face } of meshesOf(prim)) {
      expect(face.texture).not.toBe("");
      expect(Math.max(...face.offsets.map(Math.abs))).toBeLessThanOrEqual(1);
    }
  }
});

test("every order fits a reply with room to spare, even with keys for textures", () => {
  const key = "11111111-2222-3333-4444-555555555555";
  const orders = shapeOrders({ ...SETUP, textures: { atlas: key, lettering: key, furniture: key, dice: key } });
  expect(Math.max(...orders.map(({ length }) => length))).toBeLessThan(500);
});

test("the root is never moved or turned", () => {
  expect(shapeOrders(SETUP).find((order) => order.startsWith("prim|0|"))).not.toMatch(/\|(6|8|29|33)\|</);
});

test("only Second Life is told to sit on a click, since OpenSimulator lacks that parameter", () => {
  const sitting = (secondLife: boolean) =>
    shapeOrders({ ...SETUP, secondLife }).filter((order) => /^prim.*\|43\|1$/.test(order));
  expect(sitting(false)).toEqual([]);
  expect(sitting(true)).toHaveLength([...CHAIR_PARTS, PARTS.bench].length);
});

test("the media face shows a whole page, untinted", () => {
  const [, part, face] = shapeOrders(SETUP)
    .find((order) => order.startsWith("screen|"))
    .split("|");
  expect(linkset.prims[part].faces[face]).toMatchObject({ repeats: [1, 1], offsets: [0, 0], colour: [1, 1, 1] });
});

test("the chairs run from left to right, and each sitter faces the middle of the wall", () => {
  const sitters = CHAIR_PARTS.map((chair) => linkset.sitterOn(chair));
  const xs = sitters.map(({ position }) => position[0]);
  expect(xs).toEqual(xs.toSorted((a, b) => a - b));
  const [middleX, middleY] = linkset.prims[PARTS.felt].position;
  for (const sitter of sitters) {
    const [x, y] = placed(sitter, [3, 0, 0]);
    expect(Math.hypot(x - middleX, y - middleY)).toBeLessThan(0.1);
  }
});

test.each(CHAIR_PARTS)("chair %i sees every board and floater, and no floater covers anything", (chair) => {
  const { scoreboard, leaderboard, waiting, numbers, status } = PARTS;
  const frames = [scoreboard.frame, leaderboard.frame, waiting.frame, numbers.frame, status];
  const boards = cornersOf(frames).map((corner) => onScreen(corner, chair));
  const offsets = CHAIR_PARTS.map((_, index) => floaterOffset(index));
  const floaters = offsets.map((offset) => onScreen(offset, chair));
  for (const { x, y } of [...boards, ...floaters]) {
    expect(Math.abs(x)).toBeLessThan(SCREEN.width / 2 - FLOATER.width / 2);
    expect(Math.abs(y)).toBeLessThan(SCREEN.height / 2 - 20);
  }
  const { eye } = linkset.cameraOf(chair);
  for (const [index, { x, y }] of floaters.entries()) {
    // Hover text stands on its prim, and begins to fade at 8 m.
    expect(y - 1.5 * FLOATER.height).toBeGreaterThan(Math.max(...boards.map((corner) => corner.y)));
    expect(Math.hypot(...offsets[index].map((value, axis) => value - eye[axis]))).toBeLessThan(8);
    const overlapping = floaters.filter(
      (other) => Math.abs(other.x - x) < FLOATER.width && Math.abs(other.y - y) < FLOATER.height,
    );
    expect(overlapping).toEqual([{ x, y }]);
  }
});

test("a placement moves and turns a board with everything on it, and nothing else", () => {
  const { frame, columns } = PARTS.leaderboard;
  const board = [frame, ...columns.flat()];
  const moved = built({
    placements: { leaderboard: { offset: [7, -1, 2], rotation: [0, 0, -Math.SQRT1_2, Math.SQRT1_2] } },
  });
  const [centreX, centreY, centreZ] = linkset.prims[frame].position;
  const turned = cornersOf(board).map(([x, y, z]) => [7 + y - centreY, -1 - (x - centreX), 2 + z - centreZ]);
  expect(cornersOf(board, moved)).toEqual(turned.map((corner) => corner.map((value) => expect.closeTo(value, 2))));
  const others = ({ prims }: Linkset) => prims.filter((_, part) => !board.includes(part));
  expect(others(moved)).toEqual(others(linkset));
});

test.each([
  ["lettering", FONT_SIZE, FONT_ROWS.length * GLYPH.height],
  ...Object.entries(SHEETS).map(([name, cells]) => [name, SHEET_SIZE, Math.max(...cells.map((c) => c.y + c.height))]),
])("everything in %s fits its texture", (name, size: number, bottom) => {
  expect(imageSize(readFileSync(`assets/${name}.png`))).toMatchObject({ width: size, height: size });
  expect(bottom).toBeLessThanOrEqual(size);
});

test.each(["lettering", "furniture"])("%s has no transparency, which a viewer would have to sort", (name) => {
  expect(readFileSync(`assets/${name}.png`).includes("tRNS")).toBe(false);
  // A JPEG 2000 codestream gives its number of channels at byte 40.
  expect(readFileSync(`assets/${name}.j2c`).readUInt16BE(40)).toBe(3);
});
