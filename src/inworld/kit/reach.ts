import { BlockList, isIPv4 } from "node:net";

const PRIVATE = new BlockList();
for (const [network, bits] of [
  ["0.0.0.0", 8],
  ["10.0.0.0", 8],
  ["100.64.0.0", 10],
  ["127.0.0.0", 8],
  ["169.254.0.0", 16],
  ["172.16.0.0", 12],
  ["192.168.0.0", 16],
] as const) {
  PRIVATE.addSubnet(network, bits);
}
PRIVATE.addSubnet("::", 127, "ipv6");
PRIVATE.addSubnet("fc00::", 7, "ipv6");
PRIVATE.addSubnet("fe80::", 10, "ipv6");

/** The line of OpenSim.ini that lets scripts call a private address, or null if the address looks public. */
export function allowingLine({ hostname, port, protocol }: URL): string | null {
  if (!isPrivate(hostname)) return null;
  return `OutboundDisallowForUserScriptsExcept = ${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
}

function isPrivate(hostname: string): boolean {
  if (isIPv4(hostname)) return PRIVATE.check(hostname);
  if (hostname.startsWith("[")) return PRIVATE.check(hostname.slice(1, -1), "ipv6");
  return !hostname.includes(".") || /\.(localhost|local|lan|internal|home\.arpa)$/.test(hostname);
}
