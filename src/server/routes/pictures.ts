import { z } from "zod";
import { profile } from "../../protocol/schemas/players.ts";
import type { ServerContext } from "../context.ts";
import { Refused, refuse, unlessRefused } from "../http/refusals.ts";
import { type AddRoute, fileBytes } from "../http/route.ts";
import { checkPicture, MAX_PICTURE_BYTES, PICTURE_TYPES } from "./picture-check.ts";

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
    add({
      route: `PUT ${url}`,
      id: `setPicture${suffix}`,
      summary: upload,
      identity: "needed",
      limit: limits.pictureUploads,
      takes: PICTURE_TYPES,
      body: fileBytes,
      bodyLimit: MAX_PICTURE_BYTES,
      answer: profile,
      async handle({ player, body }) {
        const save = async () => ({
          ...player,
          picture: await pictures.set(player.id, unlessRefused(checkPicture(body))),
        });
        return unlessRefused(await tables.changeProfile(player.id, save));
      },
    });

    add({
      route: `DELETE ${url}`,
      id: `removePicture${suffix}`,
      summary: remove,
      identity: "needed",
      answer: profile,
      async handle({ player }) {
        const save = () => pictures.remove(player.id).then(() => ({ ...player, picture: null }));
        return unlessRefused(await tables.changeProfile(player.id, save));
      },
    });
  }

  add({
    route: "GET /api/pictures/:id",
    id: "getPicture",
    summary: "A picture",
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
