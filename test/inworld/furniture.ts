import type { GameObject } from "@caspertech/node-metaverse";
import { expect } from "vitest";
import { FONT_ROWS, FONT_SIZE, GLYPH } from "../../src/inworld/furniture/font.ts";
import { CHAIR_PARTS } from "../../src/inworld/furniture/index.ts";
import { type Button, type Picture, SHEET_SIZE, SHEETS } from "../../src/inworld/furniture/sheets.ts";
import { STRIP_FACES, stripFace } from "../../src/inworld/furniture/strip.ts";
import { TEXTURES } from "./archives.ts";
import { type Avatar, eventually } from "./avatar.ts";

const BOX_FACES = [0, 1, 2, 3, 4, 5];
/** In metres. Letters that are further apart are on different boards. */
const WIDEST_SPACE = 0.5;
const CENTRED = { left: 0.45, top: 0.45, width: 0.1, height: 0.1 };

/** A furnished table as one avatar sees it, read only from the texture settings that the simulator reports. */
export class Furniture {
  constructor(
    readonly avatar: Avatar,
    private readonly table: { key: string },
  ) {}

  /** The lettering on the boards, from the top. */
  lines() {
    const cells = this.letterCells();
    const separator = (last, cell) => {
      if (!last || !isNear(last.height, cell.height) || cell.left - last.right > WIDEST_SPACE) return "\n";
      return isNear(last.right, cell.left) ? "" : " ";
    };
    return cells
      .map((cell, index) => separator(cells[index - 1], cell) + cell.pair)
      .join("")
      .split("\n")
      .map((line) => line.replace(/ +/g, " ").trim())
      .filter(Boolean);
  }

  reads(line: string | RegExp, timeout?: number) {
    const wanted = typeof line === "string" ? line : expect.stringMatching(line);
    return eventually(() => expect(this.lines()).toContainEqual(wanted), timeout);
  }

  /** Waits until a new or emptied table is shaped and painted, down to the leaderboard, which comes last. */
  async untilPainted(leaderboardLine = "NO GAMES YET", timeout = 60_000) {
    await this.reads(leaderboardLine, timeout);
    await this.reads("TAKE A SEAT TO PLAY");
  }

  /** The faces whose picture has these properties. */
  facesWith(wanted: Partial<Picture>) {
    return this.parts()
      .flatMap((prim) => (isStrip(prim) ? STRIP_FACES : BOX_FACES).map((side) => ({ prim, side })))
      .map(({ prim, side }) => ({ key: String(prim.FullID), side, picture: pictureOn(prim, side) }))
      .filter(({ picture }) => picture && Object.entries(wanted).every(([name, value]) => picture[name] === value));
  }

  /** Waits for such a face. */
  shows(wanted: Partial<Picture>, timeout?: number) {
    return eventually(() => {
      const [face] = this.facesWith(wanted);
      if (!face)
        throw new Error(`No face shows ${JSON.stringify(wanted)}. The boards read:\n${this.lines().join("\n")}`);
      return face;
    }, timeout);
  }

  /** Waits until the number is shown as a seat's. It reads one face, so ten avatars can do so at once. */
  async showsHeld(number: number) {
    const { key, side } = await this.shows({ kind: "number", number });
    await eventually(() => expect(pictureOn(this.avatar.prims.prim(key), side).holder).toBeTypeOf("number"));
  }

  /** The numbers that are shown as free, and whether each glows because someone is choosing it. */
  freeNumbers() {
    return this.facesWith({ kind: "number", holder: "free" })
      .map(({ key, side, picture }) => ({ number: picture.number, glows: this.avatar.prims.face(key, side).glow > 0 }))
      .sort((a, b) => a.number - b.number);
  }

  async press(button: Button) {
    const { key, side } = await this.shows({ kind: "button", button });
    this.avatar.touch(key, side);
  }

  /** Gives what the object answers. */
  async touchNumber(number: number) {
    const { key, side } = await this.shows({ kind: "number", number });
    const answer = this.avatar.hearsNext(this.table.key, /^You (chose|put) | is taken\./);
    this.avatar.touch(key, side);
    return answer;
  }

  /** Touches the start of a name on the scoreboard, which is the leftmost place where it is spelt. */
  async touchName(name: string) {
    const start = name.toUpperCase().slice(0, 4);
    const { prim, side } = await eventually(() => {
      const cells = this.letterCells().filter(({ prim }) => isColumn(prim));
      const found = cells.filter(({ pair }, index) => pair + cells[index + 1]?.pair === start);
      expect(found, name).not.toEqual([]);
      return found.sort((a, b) => a.left - b.left)[0];
    });
    this.avatar.touch(String(prim.FullID), side);
  }

  /** `chair` counts from 0. */
  async sit(chair: number) {
    const parts = await this.avatar.partsOf(this.table.key);
    await this.avatar.sitOn(parts[CHAIR_PARTS[chair]]);
  }

  /** In reading order. */
  private letterCells() {
    return this.parts()
      .filter(isStrip)
      .flatMap((prim) =>
        STRIP_FACES.map((side, index) => ({ ...placeOf(prim, index), prim, side, pair: pairOn(prim, side) })),
      )
      .filter(({ pair }) => pair !== undefined)
      .sort((a, b) => (isNear(a.height, b.height) ? a.left - b.left : b.height - a.height));
  }

  private parts() {
    return this.avatar.prims.childrenOf(this.table.key);
  }
}

const isStrip = (prim: GameObject) => prim.ProfileHollow > 0 && prim.Scale.x < 0.011;
const isColumn = (prim: GameObject) => Math.abs(prim.Rotation.x) > 0.1;
const isNear = (a: number, b: number) => Math.abs(a - b) < 0.02;

/** Where a strip's face stands in the wall, in metres. */
function placeOf(strip: GameObject, index: number) {
  const { Position, Scale } = strip;
  const step = (Scale.y * Math.sqrt(3)) / 2 / STRIP_FACES.length;
  const along = (index - 2) * step;
  const [middle, width] = isColumn(strip) ? [Position.x, Scale.z] : [Position.x + along, step];
  return { left: middle - width / 2, right: middle + width / 2, height: Position.z - (isColumn(strip) ? along : 0) };
}

/** The middle of what a face shows, in fractions of its texture from the top left. */
function middleOf(prim: GameObject, side: number) {
  const face = prim.TextureEntry.getEffectiveEntryForFace(side);
  // Only part of a strip's face is in view, which shifts its offsets in proportion to its repeats.
  const { offsets, repeats } = isStrip(prim)
    ? stripFace(isColumn(prim) ? "column" : "row", STRIP_FACES.indexOf(side), CENTRED)
    : { offsets: [0, 0], repeats: [1, 1] };
  const across = 0.5 + face.offsetU - (offsets[0] * face.repeatU) / repeats[0];
  const down = 0.5 - face.offsetV + (offsets[1] * face.repeatV) / repeats[1];
  const texture = TEXTURES.find(({ key }) => key === String(face.textureID))?.name;
  return { texture, across: across - Math.floor(across), down: down - Math.floor(down) };
}

function pairOn(prim: GameObject, side: number) {
  const { texture, across, down } = middleOf(prim, side);
  if (texture !== "lettering") return pictureOn(prim, side)?.surface === "black" ? "  " : undefined;
  const second = Math.round((across * FONT_SIZE) / GLYPH.width);
  return FONT_ROWS[Math.floor((down * FONT_SIZE) / GLYPH.height)].slice(second - 1, second + 1);
}

function pictureOn(prim: GameObject, side: number): Picture | undefined {
  const { texture, across, down } = middleOf(prim, side);
  const [left, top] = [across * SHEET_SIZE, down * SHEET_SIZE];
  return SHEETS[texture]?.find(
    ({ x, y, width, height }) => left >= x && left < x + width && top >= y && top < y + height,
  )?.picture;
}
