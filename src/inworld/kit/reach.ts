import ipaddr from "ipaddr.js";

const PRIVATE_RANGES = ["unspecified", "loopback", "private", "carrierGradeNat", "linkLocal", "uniqueLocal"];

/** The line of OpenSim.ini that lets scripts call a private address, or null if the address looks public. */
export function allowingLine({ hostname, port, protocol }: URL): string | null {
  if (!isPrivate(hostname)) return null;
  return `OutboundDisallowForUserScriptsExcept = ${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
}

function isPrivate(hostname: string): boolean {
  const address = hostname.replace(/^\[|\]$/g, "");
  if (ipaddr.isValid(address)) return PRIVATE_RANGES.includes(ipaddr.process(address).range());
  return !hostname.includes(".") || /\.(localhost|local|lan|internal|home\.arpa)$/.test(hostname);
}
