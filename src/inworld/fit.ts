import type { Person } from "../game/table.ts";
import { byteLength, type Cut, labelsOf, shortened } from "../protocol/names.ts";

/** In bytes: the stricter of Second Life's and OpenSimulator's. */
export const LIMITS = { hoverText: 254, chat: 1023, dialogText: 511, button: 23 };

export function fitted(text: string, bytes: number): string {
  return shortened(text, bytes, byteLength);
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
