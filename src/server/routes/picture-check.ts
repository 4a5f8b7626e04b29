import { JPG } from "image-size/types/jpg";
import { PNG } from "image-size/types/png";
import { WEBP } from "image-size/types/webp";
import type { Refusal } from "../../protocol/refusal.ts";
import type { Picture } from "../../store/identity/pictures.ts";
import { refuse } from "../http/refusals.ts";

export const MAX_PICTURE_BYTES = 256 * 1024;
/** A small file can unpack into enough pixels to stall every phone at the table. */
const MAX_SIDE = 1024;

interface Format {
  mediaType: string;
  /** Matches the file's first bytes, in hex. */
  signature: RegExp;
  parser: typeof PNG;
  isWhole(bytes: Buffer): boolean;
}

const FORMATS: Format[] = [
  {
    mediaType: "image/jpeg",
    signature: /^ffd8ff/,
    parser: JPG,
    // The last scan is followed by an end marker.
    isWhole: (bytes) =>
      bytes.includes("ffda", "hex") && bytes.includes("ffd9", bytes.lastIndexOf("ffda", "hex"), "hex"),
  },
  {
    mediaType: "image/png",
    signature: /^89504e470d0a1a0a0000000d49484452/,
    parser: PNG,
    isWhole: (bytes) => bytes.includes("IDAT") && bytes.includes("0000000049454e44ae426082", "hex"),
  },
  {
    mediaType: "image/webp",
    signature: /^52494646.{8}57454250565038/,
    parser: WEBP,
    isWhole: (bytes) => bytes.length >= bytes.readUInt32LE(4) + 8,
  },
];

export const PICTURE_TYPES = FORMATS.map(({ mediaType }) => mediaType);

/** Judges an upload by its bytes alone. Only the parser for its signature ever sees them. */
export function checkPicture(bytes: Buffer): Picture | Refusal {
  const start = bytes.toString("hex", 0, 16);
  const format = FORMATS.find(({ signature }) => signature.test(start));
  if (!format) return refuse("invalid", "picture_wrong_format");
  const size = format.isWhole(bytes) ? sizeOf(bytes, format) : undefined;
  if (!size?.width || !size.height) return refuse("invalid", "picture_damaged");
  if (Math.max(size.width, size.height) > MAX_SIDE) {
    return refuse("invalid", "picture_too_many_pixels", { width: size.width, height: size.height, limit: MAX_SIDE });
  }
  return { mediaType: format.mediaType, bytes };
}

function sizeOf(bytes: Buffer, { parser }: Format): { width: number; height: number } | undefined {
  try {
    // A copy, since a small Buffer shares its memory with others and a parser may read past its end.
    return parser.calculate(new Uint8Array(bytes));
  } catch {
    return undefined;
  }
}
