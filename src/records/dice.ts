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
  // Values past the last whole multiple of `sides` are passed over: they would favour the low faces.
  const limit = 2 ** 32 - (2 ** 32 % sides);
  for (let attempt = 0; ; attempt++) {
    const digest = hmac(sha256, key, utf8ToBytes(`${label}:${attempt}`));
    const value = new DataView(digest.buffer, digest.byteOffset).getUint32(0);
    if (value < limit) return (value % sides) + 1;
  }
}
