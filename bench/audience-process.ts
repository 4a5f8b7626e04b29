// Holds the pages of an `Audience`.
import { setTimeout as sleep } from "node:timers/promises";
import { type Credentials, headersOf } from "./contenders/peril.ts";
import { actAsBrowsers, openPage, type Page, traffic } from "./page-in-node.ts";

const OPENING_AT_ONCE = 100;
const PAGES_PER_ADDRESS = 10;

export type AudienceOrder = { open: (Credentials | null)[] } | { settleAt: number };
/** Since the last order. `cpu` is in microseconds, and would be spread over as many devices as there are pages. */
export type Traffic = typeof traffic & { cpu: number };

const [port = "", code = ""] = process.argv.slice(2);
const pages: Page[] = [];
let cpuBefore = process.cpuUsage();
actAsBrowsers(Number(port));

async function settle(seq: number): Promise<void> {
  while (!pages.every((page) => page.isSettled(seq))) await sleep(20);
}

process.on("message", async (order: AudienceOrder) => {
  if ("settleAt" in order) await settle(order.settleAt);
  else {
    for (const player of order.open) {
      pages.push(openPage(code, headersOf(player ?? undefined, Math.floor(pages.length / PAGES_PER_ADDRESS))));
      if (pages.length % OPENING_AT_ONCE === 0) await settle(1);
    }
  }
  const { user, system } = process.cpuUsage(cpuBefore);
  cpuBefore = process.cpuUsage();
  process.send?.({ ...traffic, cpu: user + system } satisfies Traffic);
  Object.assign(traffic, { sockets: 0, requests: 0 });
});
process.on("disconnect", () => process.exit());
