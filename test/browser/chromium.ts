import { type Browser, type BrowserContext, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import type { Client } from "../support/client.ts";
import { findChromium, needs } from "../support/programs.ts";

const executablePath = findChromium();

/** For `describe.runIf`. */
export const hasChromium = needs("Chromium", executablePath);

/** Leads to 127.0.0.1, but a browser trusts it no more than an address on a home network. */
export const INSECURE_HOST = "peril.test";

/** A folder in which the tests of the layout save what they see. */
export const SCREENSHOTS = process.env.PERIL_SCREENSHOTS;

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
];

interface VisitOptions extends BrowserContextOptions {
  as?: Client;
  /** Time passes as usual on the page, and the test can also skip some. */
  movableClock?: boolean;
}

/** `expect.poll`, with the page's clock moving on a little before each try. */
export function pollSkipping<Value>(page: Page, read: () => Promise<Value>) {
  return expect.poll(() => page.clock.runFor(500).then(read), { timeout: 45_000 });
}

/** One Chromium for the enclosing suite. Each test's pages are closed after it, and any console error fails it. */
export function useChromium() {
  let browser: Browser;
  let contexts: BrowserContext[] = [];
  let errors: string[] = [];
  let expected: RegExp[] = [];

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: FLAGS });
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    await Promise.all(contexts.map((context) => context.close()));
    const unexpected = errors.filter((error) => !expected.some((pattern) => pattern.test(error)));
    [contexts, errors, expected] = [[], [], []];
    expect(unexpected).toEqual([]);
  });

  return {
    /** A page with cookies of its own: a stranger, or else the player given as `as`. */
    async visit(url: string, { as, movableClock, ...options }: VisitOptions = {}): Promise<Page> {
      // Animation is drawn in software here, and would take the time that other tests need.
      const context = await browser.newContext({ reducedMotion: "reduce", ...options });
      contexts.push(context);
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error().stack)));
      if (as)
        await context.addCookies([{ name: "peril_token", value: as.token, url: new URL(url).origin, httpOnly: true }]);
      if (movableClock) await context.clock.install();
      const page = await context.newPage();
      await page.goto(url);
      return page;
    },

    /** Allows console errors that this test brings about on purpose. */
    expectErrors(pattern: RegExp) {
      expected.push(pattern);
    },
  };
}
