import { expect, test } from "vitest";
import { proxyProblems } from "./proxy.ts";

const SITE = "https://example.org";
const SOUND = { origin: SITE, path: "/t/ABC", forwarded: true, socketsOpen: false };

test("a visit that passes no proxy has no problems, whatever the public address and the network", () => {
  const seen = { ...SOUND, origin: "http://127.0.0.1:3000", forwarded: false, publicUrl: `${SITE}/dice/` };
  expect(proxyProblems(seen, new URL("http://127.0.0.1:3000/t/ABC"), true)).toEqual([]);
});

test("with the right public address, the host and scheme that the server sees do not matter", () => {
  const seen = { ...SOUND, origin: "http://game:3000", publicUrl: `${SITE}/dice/` };
  expect(proxyProblems(seen, new URL(`${SITE}/dice/t/ABC?a#b`), false)).toEqual([]);
  expect(proxyProblems({ ...seen, path: "/" }, new URL(`${SITE}/dice`), false)).toEqual([]);
});

test("a sub-path that the server does not know is worked out from the page's address", () => {
  expect(proxyProblems(SOUND, new URL(`${SITE}/dice/t/ABC`), false)).toEqual([
    { kind: "subPath", url: `${SITE}/dice/`, believed: `${SITE}/` },
  ]);
});

test("the proxy is not blamed for blocked WebSockets while other people's work", () => {
  const page = new URL(`${SITE}/t/ABC`);
  expect(proxyProblems(SOUND, page, true)).toEqual([{ kind: "noWebSockets" }]);
  expect(proxyProblems({ ...SOUND, socketsOpen: true }, page, true)).toEqual([]);
});
