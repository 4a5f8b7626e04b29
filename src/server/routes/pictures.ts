import { z } from "zod";
import { refuseInWords } from "../../protocol/refusal.ts";
import type { App, ServerContext } from "../context.ts";
import { Refused } from "../http/refusals.ts";
import { changeProfile } from "../profile.ts";
import { checkPicture, MAX_PICTURE_BYTES } from "./picture-check.ts";

/** Whatever else the bytes may hold, a browser can only draw them. An id names one content for good. */
const INERT_HEADERS = {
  "x-content-type-options": "nosniff",
  "content-security-policy": "default-src 'none'; sandbox",
  "cache-control": "public, max-age=31536000, immutable",
};

/** An avatar can use only the second. */
const MY_PICTURE = ["/api/me/picture", "/api/tables/:code/me/picture"];

export function pictureRoutes(app: App, context: ServerContext): void {
  const { pictures } = context.store;

  // A scope of its own, because everywhere else a body is read as JSON.
  app.register(async (uploads) => {
    uploads.removeAllContentTypeParsers();
    uploads.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
    for (const path of MY_PICTURE) {
      uploads.put<{ Body?: Buffer }>(path, { bodyLimit: MAX_PICTURE_BYTES }, async (request) => {
        return changeProfile(context, request, async ({ id }) => {
          const picture = checkPicture(request.body ?? Buffer.alloc(0));
          if ("code" in picture) throw new Refused(picture);
          return { picture: await pictures.set(id, picture) };
        });
      });
    }
  });

  for (const path of MY_PICTURE) {
    app.delete(path, async (request) => {
      return changeProfile(context, request, ({ id }) => pictures.remove(id).then(() => ({ picture: null })));
    });
  }

  app.get("/api/pictures/:id", { schema: { params: z.object({ id: z.string() }) } }, async (request, reply) => {
    const { id } = request.params;
    // PostgreSQL fails on some characters that an address can hold.
    const picture = /^[\w-]+$/.test(id) ? await pictures.withId(id) : undefined;
    if (!picture) throw new Refused(refuseInWords("not_found", "There is no such picture. It may have been replaced."));
    return reply.headers(INERT_HEADERS).type(picture.mediaType).send(picture.bytes);
  });
}
