import { isIP } from "node:net";
import { InvalidArgumentError, Option } from "commander";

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
  if (typeof value === "boolean" || value.split(",").every((proxy) => namesProxies(proxy.trim()))) return value;
  throw new InvalidArgumentError("Give the proxies' addresses, such as loopback or 10.0.0.5,10.1.0.0/16, not a count.");
}

function namesProxies(text: string): boolean {
  if (["loopback", "linklocal", "uniquelocal"].includes(text)) return true;
  const [, address = "", range = "1"] = /^([^/]+)(?:\/([\d.]+))?$/.exec(text) ?? [];
  const family = isIP(address);
  if (family === 4 && isIP(range) === 4) return true;
  return family !== 0 && /^[1-9]\d*$/.test(range) && Number(range) <= (family === 4 ? 32 : 128);
}

function parsePublicUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username) {
    throw new InvalidArgumentError("Give an address such as https://example.org/dice.");
  }
  if (!url.pathname.endsWith("/")) url.pathname += "/";
  return url;
}
