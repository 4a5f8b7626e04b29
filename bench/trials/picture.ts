import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";

/** The app's icon, with random bytes after its end to make it so long. */
export function pictureOf(bytes: number): Buffer<ArrayBuffer> {
  const icon = readFileSync(new URL("../../dist/web/app/icon-192.png", import.meta.url));
  return Buffer.concat([icon, randomBytes(bytes - icon.length)]);
}
