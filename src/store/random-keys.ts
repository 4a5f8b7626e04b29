import { createHash, randomBytes, randomInt } from "node:crypto";
import { isOffensive } from "./offensive-codes.ts";

const ID_ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
// No vowels, so a code seldom spells a word, and nothing that reads as 0 or 1.
const CODE_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789";
const CODE_LENGTH = 6;
const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** Public, and short because it is in nearly every update. It has no "-", so it is never a bot's. */
export function newId(): string {
  return randomText(ID_ALPHABET, 10);
}

export function newToken(): string {
  return randomBytes(24).toString("base64url");
}

/** Tokens are long and random, so a fast hash is enough. */
export function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

/** For a table, a club or a night. */
export function newCode(): string {
  const code = randomText(CODE_ALPHABET, CODE_LENGTH);
  return isOffensive(code) ? newCode() : code;
}

/** Short enough to type, and too long to guess in the day that it lasts. */
export function newInvite(): string {
  const invite = randomText(CODE_ALPHABET, 8);
  return isOffensive(invite) ? newInvite() : invite;
}

/** The code as stored, or undefined if it cannot be one. */
export function parseCode(typed: string): string | undefined {
  const code = typed.toUpperCase();
  return CODE.test(code) ? code : undefined;
}

function randomText(alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join("");
}
