import { isIPv4, isIPv6 } from "node:net";
import type { FastifyRequest } from "fastify";

/** Whom a limit counts: an IPv4 address, or an IPv6 /64, since one household has a whole one. */
export function addressOf({ ip }: Pick<FastifyRequest, "ip">): string {
  // Some proxies add the port. A request that has hung up has no address at all.
  const bare = (ip ?? "").replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2").replace(/%.*/, "");
  if (isIPv4(bare)) return bare;
  if (!isIPv6(bare)) return "unknown";
  const groups = groupsOf(bare);
  if (groups.slice(0, 6).join(":") !== "0:0:0:0:0:ffff") return `${groups.slice(0, 4).join(":")}::/64`;
  const halves = groups.slice(6).map((group) => Number.parseInt(group, 16));
  return halves.flatMap((half) => [half >> 8, half & 255]).join(".");
}

/** All eight, each in the one spelling that a URL gives it. */
function groupsOf(ipv6: string): string[] {
  const sides = new URL(`http://[${ipv6}]`).hostname.slice(1, -1).split("::");
  const [head = [], tail = []] = sides.map((side) => side.split(":").filter(Boolean));
  return [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
}
