import { describe, expect, onTestFinished, test } from "vitest";
import { Client } from "../support/client.ts";
import { operatorOf } from "../support/operator.ts";
import { newPlayers, suiteServer } from "../support/shared-server.ts";
import { axeViolations } from "./axe.ts";
import { hasChromium, PHONE, SCREENSHOTS, useChromium } from "./chromium.ts";
import { relayTo } from "./relay.ts";
import { button, OUTAGE, reconnecting, seats } from "./table-page.ts";

describe.runIf(hasChromium).each(["a socket", "waiting requests"])("a page on %s that the server ends", (transport) => {
  const { visit, expectErrors } = useChromium();
  const server = suiteServer();
  const polling = transport !== "a socket";

  /** Bob's phone, seated at Ann's table. */
  async function seated() {
    expectErrors(OUTAGE);
    expectErrors(/status of 40[134]/);
    const relay = await relayTo(server.url);
    onTestFinished(relay.close);
    if (polling) relay.blockUpgrades("refused");
    const [ann, bob] = await newPlayers(server, "Ann", "Bob");
    const code = await ann.openTable();
    const { secret } = await bob.ok("POST", "/api/me/links", { kind: "device" });
    const phone = await new Client(server.url).ok("POST", "/api/links/claim", { secret });
    const { seq } = await bob.send(code, { type: "join" });
    const url = `${relay.url}/t/${code}`;
    const page = await visit(url, { ...PHONE, as: phone });
    await button(page, "Leave").waitFor();
    if (polling) {
      // Only a request that is waiting at that moment is told why.
      const waiting = page.waitForRequest(new RegExp(`after=${seq + 1}&wait=`));
      await bob.send(code, { type: "ready", ready: true });
      await waiting;
      await expect.poll(async () => (await ann.get(`/api/tables/${code}/memory`)).table.subscribers).toBe(1);
    }
    return { ann, bob, code, page, url };
  }

  test("signed out elsewhere, it says so, asks for a name again and goes on watching", async () => {
    const { ann, bob, code, page } = await seated();
    await bob.ok("DELETE", "/api/me/sessions");
    await page.getByRole("dialog", { name: "You have been signed out on this device." }).waitFor();
    expect(await axeViolations(page, "dialog")).toEqual([]);
    if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/signed-out.png` });
    await button(page, "Keep watching").click();
    await page.getByLabel("Your name").waitFor();
    await ann.send(code, { type: "add_bot" });
    await seats(page).getByText("Cog").waitFor();
    expect(await button(page, "Leave").count()).toBe(0);
  });

  test("erased, it says so and shows my name no more", async () => {
    const { bob, page } = await seated();
    await bob.ok("DELETE", "/api/me");
    await page.getByRole("dialog", { name: "Your profile has been erased." }).waitFor();
    await expect.poll(() => page.content()).not.toMatch(/\bBob\b/);
  });

  test("banned, it says so, and again at a try to join", async () => {
    const { bob, page } = await seated();
    await (await operatorOf(server)).ok("PUT", `/api/operator/players/${bob.id}/ban`);
    await page.getByRole("dialog", { name: /has banned you/ }).waitFor();
    await button(page, "Keep watching").click();
    // A socket takes them for a stranger.
    if (!polling) await page.getByLabel("Your name").fill("Bob");
    await button(page, /^Join/).click();
    await page.getByRole("alert").getByText("has banned you").waitFor();
    expect(await reconnecting(page).count()).toBe(0);
  });

  test("at a closed table, it and the board say so, after a reload too", async () => {
    const { code, page, url } = await seated();
    const board = await visit(`${url}/board`);
    await seats(board).first().waitFor();
    await (await operatorOf(server)).ok("PUT", `/api/operator/tables/${code}/closure`);
    for (const each of [page, board]) await each.getByRole("heading", { name: "Table closed" }).waitFor();
    if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/table-closed.png` });
    await page.reload();
    await page.getByText("has closed this table").waitFor();
  });
});
