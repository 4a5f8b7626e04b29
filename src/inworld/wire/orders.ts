import { fitted, LIMITS } from "./fit.ts";

/** One line of a reply: something for the object to do. Each is cut here to what the simulator allows. */
export type Order = string;

export type Vector = [number, number, number];

/** A quaternion, as x, y, z and s. */
export type Rotation = [number, number, number, number];

/** How a face shows part of a texture. */
export interface Crop {
  texture: string;
  repeats: Vector;
  offsets: Vector;
}

export const COLOURS = {
  white: [1, 1, 1],
  parchment: [0.95, 0.9, 0.78],
  peril: [1, 0.35, 0.25],
  gold: [1, 0.78, 0.3],
  grey: [0.45, 0.45, 0.45],
  ghost: [0.62, 0.85, 1],
  felt: [0.13, 0.42, 0.28],
  wood: [0.45, 0.27, 0.15],
  ink: [0.07, 0.05, 0.06],
} satisfies Record<string, Vector>;

/** The link number by which a script means its own prim. */
export const ROOT = -4;

export function say(text: string): Order {
  return order("say", fitted(withoutLinks(text), LIMITS.chat));
}

export function tell(avatarKey: string, text: string): Order {
  return tellLink(avatarKey, withoutLinks(text));
}

/** Only for a text that has no player's words in it, since the viewer makes links of its addresses. */
export function tellLink(avatarKey: string, text: string): Order {
  return order("tell", avatarKey, fitted(text, LIMITS.chat));
}

export function dialog(avatarKey: string, ticket: string, text: string, labels: string[]): Order {
  return order("dialog", avatarKey, ticket, fitted(withoutLinks(text), LIMITS.dialogText), ...labels);
}

export function hoverText(link: number, colour: Vector, text: string): Order {
  return order("text", link, colour, fitted(text, LIMITS.hoverText));
}

export function face(link: number, side: number, { texture, repeats, offsets }: Crop, colour: Vector, glow = 0): Order {
  return order("face", link, side, texture, repeats, offsets, colour, glow);
}

export function floater(seat: number, avatarKey: string, offset: Vector, colour: Vector, text: string): Order {
  return order("floater", seat, avatarKey, offset, colour, fitted(text, LIMITS.hoverText));
}

export function order(verb: string, ...fields: (string | number | Vector | Rotation)[]): Order {
  return [verb, ...fields.map(written)].join("|");
}

/** Viewers make links of addresses, and obey <icon>, <nolink> and a leading /me, in chat and dialogs. A space stops each. */
function withoutLinks(text: string): string {
  return text.replace(
    /:(?=\/\/)|@(?=[\w.-]+\.\w)|\bwww\.|\.(?=(com|net|org|edu)\b)|<(?=\/?(nolink|icon))|^\/(?=me\b)/gi,
    "$& ",
  );
}

function written(field: string | number | Vector | Rotation): string {
  if (Array.isArray(field)) return `<${field.map((value) => Number(value.toFixed(4))).join(",")}>`;
  return String(field).replace(/[%|\n]/g, encodeURIComponent);
}
