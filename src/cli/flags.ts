import { InvalidArgumentError, Option } from "commander";
import ipaddr from "ipaddr.js";
import { parseIp } from "../server/addresses.ts";

export function dataOption(): Option {
  return new Option("--data <dir>", "where the SQLite database lives").env("PERIL_DATA").default("./peril-data");
}

export function publicUrlOption(): Option {
  return new Option("--public-url <url>", "the address players use, with any sub-path, behind a proxy")
    .env("PERIL_PUBLIC_URL")
    .argParser(parsePublicUrl);
}

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("Give a number from 0 to 65535.");
  return Number(text);
}

/** "true" and "false" as an environment variable would spell them; anything else is left as it is. */
export function parseSwitch(text: string): boolean | string {
  if (/^(true|yes|on|1)$/i.test(text)) return true;
  return /^(false|no|off|0|)$/i.test(text) ? false : text;
}

/** A switch, which trusts every sender, or a list of the proxies. */
export function parseTrustProxy(text: string): boolean | string {
  const value = parseSwitch(text);
  if (typeof value === "boolean" || value.split(",").every((proxy) => isProxyRange(proxy.trim()))) return value;
  throw new InvalidArgumentError("Give the proxies' addresses, such as loopback or 10.0.0.5,10.1.0.0/16, not a count.");
}

function isProxyRange(text: string): boolean {
  if (["loopback", "linklocal", "uniquelocal"].includes(text)) return true;
  const [address = "", ...mask] = text.split("/");
  const kind = parseIp(address)?.kind();
  if (!kind || mask.length === 0) return kind !== undefined;
  if (kind === "ipv4" && ipaddr.IPv4.isValidFourPartDecimal(mask.join("/"))) return true;
  return ipaddr.isValidCIDR(text) && !text.includes("/0");
}

function parsePublicUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username) {
    throw new InvalidArgumentError("Give an address such as https://example.org/dice.");
  }
  if (!url.pathname.endsWith("/")) url.pathname += "/";
  return url;
}
