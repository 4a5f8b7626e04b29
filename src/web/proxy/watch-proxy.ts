import { effect } from "@preact/signals";
import { proxyProblems, REQUEST_SEEN } from "../../protocol/proxy.ts";
import { socketsBlocked } from "../live/socket-trouble.ts";

/** Says what is wrong with the proxy in front of the server. The notice is downloaded only if something is. */
export function watchProxy(): void {
  const seen = document.querySelector<HTMLMetaElement>(`meta[name="${REQUEST_SEEN}"]`)?.content;
  // Vite serves the page in development.
  if (!seen) return;
  const page = new URL(location.href);
  let notice: Promise<typeof import("./ProxyNotice.tsx")> | undefined;
  effect(() => {
    const problems = proxyProblems(JSON.parse(seen), page, socketsBlocked.value);
    if (problems.length > 0) notice ??= import("./ProxyNotice.tsx");
    void notice?.then(({ showProxyProblems }) => showProxyProblems(problems));
  });
}
