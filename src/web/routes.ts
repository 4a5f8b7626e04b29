/** Relative to the page's base, like every address here, so that the game works under a sub-path. */
export function tablePath(code: string): string {
  return `t/${code}`;
}

/** The code of the table that an address shows, or null for the home page. */
export function tableCodeAt(address: string, base: string): string | null {
  const path = new URL(address).pathname.slice(new URL(base).pathname.length);
  return /^t\/([^/]+)/.exec(path)?.[1]?.toUpperCase() ?? null;
}
