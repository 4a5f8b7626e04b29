import { JPG } from "image-size/types/jpg";
import { PNG } from "image-size/types/png";
import { WEBP } from "image-size/types/webp";
import { z } from "zod";
import { profile } from "../../protocol/schemas/players.ts";
import type { Picture } from "../../store/identity/pictures.ts";
import { clientAddressOf } from "../addresses.ts";
import type { ServerContext } from "../context.ts";
import { Refused, refuse, throwIfRefused, unlessRefused } from "../http/refusals.ts";
import { type AddRoute, fileBytes } from "../http/route.ts";

const MAX_PICTURE_BYTES = 256 * 1024;
/** Its row, and the rest of its last page. */
const BYTES_BESIDE_A_PICTURE = 3000;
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

const PICTURE_TYPES = FORMATS.map(({ mediaType }) => mediaType);

/** Whatever else the bytes may hold, a browser can only draw them. An id names one content for good. */
const PICTURE_HEADERS = {
  "x-content-type-options": "nosniff",
  "content-security-policy": "default-src 'none'; sandbox",
  "cache-control": "public, max-age=31536000, immutable",
};

/** An avatar can use only the second. */
const MY_PICTURE = [
  { url: "/api/me/picture", suffix: "", upload: "Upload my picture", remove: "Remove my picture" },
  {
    url: "/api/tables/:code/me/picture",
    suffix: "AtTable",
    upload: "Upload a picture for who I am here",
    remove: "Remove the picture of who I am here",
  },
] as const;

export function pictureRoutes(add: AddRoute, { store: { pictures }, tables, limits }: ServerContext): void {
  for (const { url, suffix, upload, remove } of MY_PICTURE) {
    add(`PUT ${url}`, `setPicture${suffix}`, upload, {
      identity: "needed",
      limit: limits.pictureUploads,
      takes: PICTURE_TYPES,
      body: fileBytes,
      bodyLimit: MAX_PICTURE_BYTES,
      answer: profile,
      async handle({ player, body, request }) {
        const save = async () => {
          const picture = checkPicture(body);
          throwIfRefused(
            limits.storage.take(clientAddressOf(request), body.length + BYTES_BESIDE_A_PICTURE, player.id),
          );
          return { ...player, picture: await pictures.set(player.id, picture) };
        };
        return unlessRefused(await tables.changeProfile(player.id, save));
      },
    });

    add(`DELETE ${url}`, `removePicture${suffix}`, remove, {
      identity: "needed",
      answer: profile,
      async handle({ player }) {
        const save = () => pictures.remove(player.id).then(() => ({ ...player, picture: null }));
        return unlessRefused(await tables.changeProfile(player.id, save));
      },
    });
  }

  add("GET /api/pictures/:id", "getPicture", "A picture", {
    identity: "none",
    limit: limits.pictureDownloads,
    params: z.object({ id: z.string() }),
    answer: { types: PICTURE_TYPES },
    async handle({ params: { id }, reply }) {
      // PostgreSQL fails on some characters that an address can hold.
      const picture = /^[\w-]+$/.test(id) ? await pictures.withId(id) : undefined;
      if (!picture) throw new Refused(refuse("not_found", "no_such_picture"));
      reply.headers(PICTURE_HEADERS).type(picture.mediaType);
      return picture.bytes;
    },
  });
}

/** Judges an upload by its bytes alone. Only the parser for its signature ever sees them. */
function checkPicture(bytes: Buffer): Picture {
  const start = bytes.toString("hex", 0, 16);
  const format = FORMATS.find(({ signature }) => signature.test(start));
  if (!format) throw new Refused(refuse("invalid", "picture_wrong_format"));
  const { width, height } = (format.isWhole(bytes) && sizeOf(bytes, format)) || {};
  if (!width || !height) throw new Refused(refuse("invalid", "picture_damaged"));
  if (Math.max(width, height) > MAX_SIDE) {
    throw new Refused(refuse("invalid", "picture_too_many_pixels", { width, height, limit: MAX_SIDE }));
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
