import { join } from "node:path";
import type { Page } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { axeViolations } from "../browser/axe.ts";
import { hasChromium, INSECURE_HOST, SCREENSHOTS, useChromium } from "../browser/chromium.ts";
import { button, joinAs, region } from "../browser/table-page.ts";
import { freePort } from "../support/free-port.ts";
import { newPlayers, ownServer } from "../support/shared-server.ts";
import { hasCaddy, startCaddy } from "./caddy.ts";

const TRUST = ["--trust-proxy", "127.0.0.1"];
const proxying = (...options: string[]) => `reverse_proxy {$UPSTREAM} {\n${options.join("\n")}\n}`;
const notice = (page: Page) => region(page, "This server’s proxy is not set up right");

describe.runIf(hasCaddy && hasChromium)("a page behind a misconfigured proxy", () => {
  const { visit, expectErrors } = useChromium();

  /** SITE in a flag stands for the proxy's address. */
  async function behind(directives: string, flags: string[], path = "/") {
    const port = await freePort();
    const url = `https://${INSECURE_HOST}:${port}`;
    const server = await ownServer(flags.map((flag) => flag.replace("SITE", url)));
    const proxy = await startCaddy(`{$DOMAIN} {\n${directives}\n}`, port, server.port);
    onTestFinished(proxy.stop);
    const page = await visit(url + path, { ignoreHTTPSErrors: true, viewport: { width: 360, height: 560 } });
    return { url, server, page };
  }

  /** Does as the page says, and shows that this mends it. */
  async function followAdvice({ server, page }, flags: string[]) {
    const advice = await notice(page).locator("code").allTextContents();
    expect(advice).toEqual(flags);
    server.flags.push(...advice.flatMap((flag) => flag.split(" ")));
    await server.restart();
    await page.reload({ waitUntil: "networkidle" });
    await button(page, "Open a table").waitFor();
    expect(await notice(page).count()).toBe(0);
  }

  test("names --trust-proxy when forwarded headers are not believed", async () => {
    const site = await behind(proxying(), ["--public-url", "SITE"]);
    await notice(site.page).getByText("does not believe the proxy at 127.0.0.1").waitFor();
    await followAdvice(site, ["--trust-proxy 127.0.0.1"]);
  });

  test.each([
    ["changes the Host header", ["header_up Host {upstream_hostport}", "header_up -X-Forwarded-Host"], []],
    ["takes this https page for plain http", ["header_up -X-Forwarded-Proto"], []],
    ["told that its address is https://example.org/,", [], ["--public-url", "https://example.org"]],
    ["/dice/, so invites", [], ["--public-url", "SITE/dice"]],
  ])("says “%s” and names --public-url", async (words, options, flags) => {
    const site = await behind(proxying(...options), [...TRUST, ...flags]);
    await notice(site.page).getByText(words).waitFor();
    await followAdvice(site, [`--public-url ${site.url}/`]);
  });

  test.each(["handle", "handle_path"])("names --public-url with no script, under a sub-path (%s)", async (handle) => {
    expectErrors(/404|MIME type/);
    const { url, server, page } = await behind(
      `${handle} /dice/* {\n${proxying()}\n}\nrespond 404`,
      [...TRUST],
      "/dice/",
    );
    await page.getByText(/looked for its files at \/assets\/.* --public-url/).waitFor();
    if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, "proxy-sub-path.png") });
    server.flags.push("--public-url", `${url}/dice`);
    await server.restart();
    await page.reload();
    await button(page, "Open a table").waitFor();
    expect(await page.getByText("--public-url").count()).toBe(0);
  });

  test("lists every fault of a proxy that passes nothing on, and is dismissed to play", async () => {
    expectErrors(/WebSocket/);
    const dropped = ["X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "Upgrade", "Connection"];
    const options = ["header_up Host {upstream_hostport}", ...dropped.map((header) => `header_up -${header}`)];
    const { url, server, page } = await behind(proxying(...options), []);
    const [ann] = await newPlayers(server, "Ann");
    await page.goto(`${url}/t/${await ann.openTable()}`);
    for (const words of ["does not say who is visiting", "changes the Host", "WebSockets are not getting through"]) {
      await notice(page).getByText(words).waitFor();
    }
    if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, "proxy-notice.png") });
    expect(await axeViolations(page, ".proxy-notice")).toEqual([]);
    await button(page, "Dismiss").click();
    await joinAs(page, "Bob");
    expect(await notice(page).count()).toBe(0);
  });
});
