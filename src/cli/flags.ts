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

function parsePublicUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username) {
    throw new InvalidArgumentError("Give an address such as https://example.org/dice.");
  }
  if (!url.pathname.endsWith("/")) url.pathname += "/";
  return url;
}
