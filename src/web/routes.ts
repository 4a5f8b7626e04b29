const NAMED_PAGES = ["claim", "in-world", "operator", "privacy"] as const;

export type ClubOrNightPage = "club" | "club-standings" | "club-board" | "night" | "night-board";

export type Route =
  | { page: "home" | "not-found" | (typeof NAMED_PAGES)[number] }
  | { page: "table" | "board" | ClubOrNightPage; code: string }
  | { page: "replay"; code: string; number: string };

/** Relative to the page's base, like every address here, so that the game works under a sub-path. */
export function tablePath(code: string): string {
  return `t/${code}`;
}

export function boardPath(code: string): string {
  return `${tablePath(code)}/board`;
}

export function clubPath(code: string): string {
  return `c/${code}`;
}

export function nightPath(code: string): string {
  return `n/${code}`;
}

export function nightBoardPath(code: string): string {
  return `${nightPath(code)}/board`;
}

/** Which page an address shows. */
export function routeAt(address: string, base: string): Route {
  const path = new URL(address).pathname.slice(new URL(base).pathname.length);
  const [first, code, rest, number, more] = path.replace(/\/$/, "").split("/");
  if (first === "t" && code && !more) {
    if (rest === "games" && number) return { page: "replay", code: code.toUpperCase(), number };
    if (!number && (!rest || rest === "board")) return { page: rest ? "board" : "table", code: code.toUpperCase() };
  }
  if (code && /^(c\/[^/]+\/standings|[cn]\/[^/]+(\/board)?)\/?$/.test(path)) {
    const page = (first === "c" ? "club" : "night") + (rest ? `-${rest}` : "");
    return { page: page as ClubOrNightPage, code: code.toUpperCase() };
  }
  const page = NAMED_PAGES.find((name) => name === first);
  if (page && !code) return { page };
  return { page: path ? "not-found" : "home" };
}
