import { expect, test } from "vitest";
import { clientAddressOf } from "../addresses.ts";
import { refuse } from "../http/refusals.ts";
import { MAX_KEYS, RateLimit } from "./rate-limit.ts";

test.each([
  ["192.0.2.1:443", "192.0.2.1"],
  ["::ffff:192.0.2.1", "192.0.2.1"],
  ["::FFFF:c000:201", "192.0.2.1"],
  ["2001:DB8:0:01:a:b:c:d", "2001:db8:0:1::/64"],
  ["[2001:db8::1]:443", "2001:db8:0:0::/64"],
  ["fe80::1%eth0", "fe80:0:0:0::/64"],
  ["junk", "unknown"],
])("%s is counted as %s", (ip, address) => {
  expect(clientAddressOf({ ip })).toBe(address);
});

test("a limit forgets its oldest keys rather than grow", () => {
  const limit = new RateLimit(1, 0.06, refuse("rate_limited", "too_many_commands"));
  for (let key = 0; key <= MAX_KEYS; key++) limit.take(String(key));
  expect([limit.isSpent("0"), limit.isSpent(String(MAX_KEYS))]).toEqual([false, true]);
});
