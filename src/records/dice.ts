import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** Seeds and commitments are written in hex. */
export function commitmentOf(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/** A number from 1 to `sides` that anyone who knows the seed can work out again. */
export function draw(seed: string, label: string, sides: number): number {
  const key = hexToBytes(seed);
  return drawWith((message) => bytesToHex(hmac(sha256, key, utf8ToBytes(message))), label, sides);
}

/** `sign` is HMAC-SHA256 under the seed, in hex. The server passes Node's, which is faster than the page's. */
export function drawWith(sign: (message: string) => string, label: string, sides: number): number {
  // Values past the last whole multiple of `sides` are skipped: they would favour the low faces.
  const limit = 2 ** 32 - (2 ** 32 % sides);
  for (let attempt = 0; ; attempt++) {
    const value = Number.parseInt(sign(`${label}:${attempt}`).slice(0, 8), 16);
    if (value < limit) return (value % sides) + 1;
  }
}
