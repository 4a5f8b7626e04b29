import type { Person } from "../../game/table.ts";
import type { Cut } from "../../protocol/text/labels.ts";
import { labelsOf } from "../../protocol/text/labels.ts";

/** In bytes: the stricter of Second Life's and OpenSimulator's. */
export const LIMITS = { hoverText: 254, chat: 1023, dialogText: 511, button: 23 };

const CHARACTERS = new Intl.Segmenter();
const ELLIPSIS = "…";

/** Cuts between whole characters. Every poll cuts every name several times, so this looks for just the one boundary. */
export function fitted(text: string, bytes: number): string {
  if (Buffer.byteLength(text) <= bytes) return text;
  const room = new Uint8Array(Math.max(0, bytes - Buffer.byteLength(ELLIPSIS)));
  const { read } = new TextEncoder().encodeInto(text, room);
  return text.slice(0, CHARACTERS.segment(text).containing(read)?.index).trimEnd() + ELLIPSIS;
}

export function cutTo(bytes: number): Cut {
  return (name, reserved) => fitted(name, bytes - reserved);
}

/** Labels of at most so many bytes that still tell everyone apart. */
export function labelsWithin(people: Person[], bytes: number): Map<string, string> {
  return labelsOf(people, cutTo(bytes));
}

export function heartsText(lives: number, most: number): string {
  return "♥".repeat(lives) + "♡".repeat(Math.max(0, most - lives));
}
