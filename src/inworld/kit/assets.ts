import { createHash } from "node:crypto";

/** OpenSimulator's number for each type, which is the same for an asset and its inventory item, and its file ending. */
export const ASSET_TYPES = {
  texture: { number: 0, ending: "texture.jp2" },
  object: { number: 6, ending: "object.xml" },
  notecard: { number: 7, ending: "notecard.txt" },
  script: { number: 10, ending: "script.lsl" },
};

export interface Asset {
  type: keyof typeof ASSET_TYPES;
  name: string;
  key: string;
  data: Buffer;
}

/** A grid never replaces an asset that it already has, so different content must have a different key. */
export function asset(type: Asset["type"], name: string, content: string | Buffer): Asset {
  return { type, name, key: keyOf(type, content), data: Buffer.from(content) };
}

export function notecard(name: string, text: string): Asset {
  const header = "Linden text version 2\n{\nLLEmbeddedItems version 1\n{\ncount 0\n}\n";
  return asset("notecard", name, `${header}Text length ${Buffer.byteLength(text)}\n${text}}\n`);
}

/** A UUID of version 8, the one for keys that are made in one's own way. */
export function keyOf(purpose: string, content: string | Buffer): string {
  const hex = createHash("sha256").update(`${purpose}\n`).update(content).digest("hex");
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}
