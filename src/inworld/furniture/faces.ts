import { type Order, order } from "../wire/orders.ts";
import { pairRectangle } from "./font.ts";
import { type Picture, placeOf } from "./sheets.ts";
import { type Direction, type FaceMapping, type Rectangle, STRIP_FACES, stripFace } from "./strip.ts";

export const TEXTURE_NAMES = ["atlas", "lettering", "furniture", "dice"] as const;

/** Each is a name in the object's contents, or a key. */
export type Textures = Record<(typeof TEXTURE_NAMES)[number], string>;

/** What one face shows. */
export interface Paint {
  /** One of the table's textures, or any other by its key. */
  texture: keyof Textures | { key: string };
  rectangle: Rectangle;
  /** RRGGBB, by which the texture is multiplied. */
  tint: string;
}

/** What some of one part's faces show. */
export interface Painting {
  part: number;
  faces: (FaceMapping & Omit<Paint, "rectangle">)[];
}

export const ALL_FACES = -1;
export const WHOLE: Rectangle = { left: 0, top: 0, width: 1, height: 1 };

export const TINTS = {
  none: "ffffff",
  parchment: "f3e6c8",
  gold: "f2b84b",
  peril: "ff8f8f",
  muted: "bfae94",
  grey: "77706c",
  ghost: "86a3ad",
  shaded: "999999",
  dim: "5c5c5c",
  faint: "453a33",
};

/** Tinted too, because a face seen edge on can show specks from anywhere in its texture. */
export const BLACK = picture({ kind: "surface", surface: "black" }, "000000");

export function picture(shown: Picture, tint = TINTS.none): Paint {
  const { sheet, rectangle } = placeOf(shown);
  return { texture: sheet, rectangle, tint };
}

/** One face for every two characters of a text that is already in the font's alphabet, padded to the width. */
export function letters(text: string, width: number, tint: string): Paint[] {
  const padded = text.padEnd(width);
  return Array.from({ length: width / 2 }, (_, index) => {
    const pair = padded.slice(2 * index, 2 * index + 2);
    // A blank in the lettering has neighbours, which would show at its edges from a distance.
    return pair === "  " ? BLACK : { texture: "lettering", rectangle: pairRectangle(pair), tint };
  });
}

/** For faces whose texture coordinates run from 0 to 1, as a box's do. Later faces are painted over earlier ones. */
export function onFaces(part: number, ...faces: [face: number, paint: Paint][]): Painting {
  return {
    part,
    faces: faces.map(([face, { rectangle, ...paint }]) => ({
      ...paint,
      face,
      repeats: [rectangle.width, rectangle.height],
      offsets: [rectangle.left + rectangle.width / 2 - 0.5, 0.5 - rectangle.top - rectangle.height / 2],
      rotation: 0,
    })),
  };
}

/** Runs along strips that lie end to end, five faces to each. Any face that is left over is black. */
export function onStrips(direction: Direction, parts: number[], paints: (Paint | undefined)[]): Painting[] {
  return parts.map((part, strip) => ({
    part,
    faces: STRIP_FACES.map((_, index) => {
      const { rectangle, ...paint } = paints[strip * STRIP_FACES.length + index] ?? BLACK;
      return { ...paint, ...stripFace(direction, index, rectangle) };
    }),
  }));
}

/** Rows of faces, on columns that stand side by side. */
export function onColumns(columns: number[][], rows: Paint[][]): Painting[] {
  return columns.flatMap((parts, column) =>
    onStrips(
      "column",
      parts,
      rows.map((row) => row[column]),
    ),
  );
}

/** One order for each texture that the painting uses. */
export function facesOrders({ part, faces }: Painting, textures: Textures): Order[] {
  const nameOf = ({ texture }: Pick<Paint, "texture">): string =>
    typeof texture === "string" ? textures[texture] : texture.key;
  return [...new Set(faces.map(nameOf))].map((name) => {
    const fields = faces
      .filter((face) => nameOf(face) === name)
      .map(({ face, repeats, offsets, tint }) => [face, ...repeats.map(short), ...offsets.map(short), tint].join());
    return order("faces", part, name, short(faces[0]?.rotation ?? 0), ...fields);
  });
}

/** To a tenth of a texture's pixel. */
function short(value: number): number {
  return Number(value.toFixed(4));
}
