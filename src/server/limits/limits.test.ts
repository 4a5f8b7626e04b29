import { expect, test } from "vitest";
import { addressOf } from "../client-address.ts";
import { MOST_KEYS, RateLimit } from "./limits.ts";

test.each([
  ["192.0.2.1:443", "192.0.2.1"],
  ["::ffff:192.0.2.1", "192.0.2.1"],
  ["::FFFF:c000:201", "192.0.2.1"],
  ["2001:DB8:0:01:a:b:c:d", "2001:db8:0:1::/64"],
  ["[2001:db8::1]:443", "2001:db8:0:0::/64"],
  ["fe80::1%eth0", "fe80:0:0:0::/64"],
  ["junk", "unknown"],
])("%s is counted as %s", (ip, address) => {
  expect(addressOf({ ip })).toBe(address);
});

test("a limit forgets its oldest keys rather than grow", () => {
  const limit = new RateLimit({ burst: 1, perSecond: 0.001, message: "" }, true);
  for (let key = 0; key <= MOST_KEYS; key++) limit.take(String(key));
  expect([limit.isSpent("0"), limit.isSpent(String(MOST_KEYS))]).toEqual([false, true]);
});
