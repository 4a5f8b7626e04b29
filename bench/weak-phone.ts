// How long a guest on a weak phone waits for Join, in real Chromium with its own throttling.
import type { Browser } from "playwright-core";
import { launchChromium } from "../scripts/chromium.ts";
import { lobbyText } from "../src/messages/en/table-page.ts";
import type { TableView } from "../src/protocol/view.ts";
import { type Credentials, post } from "./contenders/peril.ts";
import { median } from "./loads.ts";
import type { MeasuredServer } from "./measured-server.ts";

/** Leads to this computer, but as plain http on a home network does: with gzip and no Brotli. */
const HOST = "peril.test";
const RUNS = 7;
const TARGET_MS = 2500;
const CPU_SLOWDOWN = 4;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

interface Visit {
  /** From the start of the navigation until the frame that first draws Join. */
  joinMs: number;
  files: { name: string; bytes: number }[];
}

export async function phone({ port }: MeasuredServer): Promise<void> {
  const host = await post<Credentials>(port, "players", { name: "Host" });
  const { code } = await post<TableView>(port, "tables", {}, host);
  for (const type of ["join", "add_bot", "add_bot"]) await post(port, `tables/${code}/commands`, { type }, host);

  const browser = await launchChromium(`--host-resolver-rules=MAP ${HOST} 127.0.0.1`);
  const visits: Visit[] = [];
  try {
    for (let run = 0; run < RUNS; run++) visits.push(await openInvite(browser, `http://${HOST}:${port}/t/${code}`));
  } finally {
    await browser.close();
  }

  const times = visits.map(({ joinMs }) => joinMs);
  const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;
  const kilobytes = (ending: string): string => {
    const files = visits[0]?.files.filter(({ name }) => name.endsWith(ending)) ?? [];
    return `${(files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000).toFixed(1)} KB`;
  };
  const range = `${seconds(Math.min(...times))} to ${seconds(Math.max(...times))}`;
  console.log(`Join on a weak phone: ${seconds(median(times))} (${range}), against at most ${seconds(TARGET_MS)}`);
  console.log(`Its script, styles and fonts: ${[".js", ".css", ".woff2"].map(kilobytes).join(", ")}`);
}

/** Each visit has a context of its own, and so an empty cache and no cookie. */
async function openInvite(browser: Browser, url: string): Promise<Visit> {
  const page = await browser.newPage({ viewport: { width: 360, height: 560 }, isMobile: true, hasTouch: true });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", NETWORK);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.goto(url, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    (label) =>
      [...document.querySelectorAll("button:enabled")].some((button) => button.textContent === label) &&
      performance.now(),
    lobbyText.joinWithName(),
  );
  const joinMs = Number(await shown.jsonValue());
  await page.waitForLoadState("networkidle");
  const files = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map((entry) => ({ name: entry.name, bytes: (entry as PerformanceResourceTiming).encodedBodySize })),
  );
  await page.close();
  return { joinMs, files };
}
