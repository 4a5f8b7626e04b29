/** The name of the meta tag in which a page is given its `RequestSeen`. */
export const REQUEST_SEEN = "request-seen";

/** How the request for a page looked to the server. Only the browser knows what was really asked for. */
export interface RequestSeen {
  origin: string;
  /** Without the sub-path of `publicUrl`, or any query. */
  path: string;
  publicUrl?: string | undefined;
  /** Whether it had an X-Forwarded-For header. */
  forwarded: boolean;
  /** The sender of that header, if it was not believed. */
  untrustedProxy?: string | undefined;
  /** Whether anybody had a WebSocket open, which shows that the proxy passes them. */
  socketsOpen: boolean;
}

/** Each `url` is the right value for --public-url. */
export type ProxyProblem =
  | { kind: "untrusted"; proxy: string }
  | { kind: "noForwardedFor" | "noWebSockets" }
  | { kind: "wrongPublicUrl" | "hostRewritten" | "httpsAsHttp" | "subPath"; url: string; believed: string };

/** What is wrong between the browser at `page` and the server. Nothing, if no proxy stands between them. */
export function proxyProblems(seen: RequestSeen, page: URL, socketsBlocked: boolean): ProxyProblem[] {
  if (!seen.forwarded && seen.origin === page.origin) return [];
  const problems: ProxyProblem[] = [];
  if (!seen.forwarded) problems.push({ kind: "noForwardedFor" });
  if (seen.untrustedProxy) problems.push({ kind: "untrusted", proxy: seen.untrustedProxy });

  const believed = new URL(seen.publicUrl ?? seen.origin);
  // A proxy may spell the path differently, and then the sub-path cannot be told from it.
  const subPath = page.pathname.endsWith(seen.path)
    ? `${page.pathname.slice(0, -seen.path.length)}/`
    : believed.pathname;
  const url = page.origin + subPath;
  if (url !== believed.href) problems.push({ kind: wrongPart(seen, believed, page), url, believed: believed.href });

  if (socketsBlocked && !seen.socketsOpen) problems.push({ kind: "noWebSockets" });
  return problems;
}

function wrongPart(seen: RequestSeen, believed: URL, page: URL): Extract<ProxyProblem, { url: string }>["kind"] {
  if (seen.publicUrl) return "wrongPublicUrl";
  if (believed.host !== page.host) return "hostRewritten";
  return believed.protocol === page.protocol ? "subPath" : "httpsAsHttp";
}
