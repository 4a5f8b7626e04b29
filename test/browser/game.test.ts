import type { Page } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { Client } from "../support/client.ts";
import { ownServer, sharedServer } from "../support/shared-server.ts";
import { axeViolations } from "./axe.ts";
import { hasChromium, INSECURE_HOST, PHONE, useChromium } from "./chromium.ts";
import { relayTo } from "./relay.ts";
import { expectScriptWithin, scriptsOf } from "./scripts.ts";
import {
  awaitedName,
  button,
  freeNumbers,
  joinAs,
  logLines,
  nextTurn,
  OUTAGE,
  playToVictory,
  pressByKeyboard,
  reconnecting,
  region,
  seats,
  tabTo,
} from "./table-page.ts";

async function seriousViolations(page: Page) {
  return (await axeViolations(page))
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
}

describe.runIf(hasChromium)("a game in the browser", () => {
  const { visit, expectErrors } = useChromium();
  const server = sharedServer();

  test("two humans and a bot play to victory, through a reload mid-pick and a killed server", async () => {
    expectErrors(OUTAGE);
    const server = await ownServer();
    const owner = await Client.named(server.url, "Ann");
    const code = await owner.openTable({ lives: 1 });
    const ann = await visit(`${server.url}/t/${code}`, { as: owner });
    const bob = await visit(`${server.url}/t/${code}`, PHONE);
    const pages: Record<string, Page> = { Ann: ann, Bob: bob };
    await button(ann, "Join").click();
    await button(ann, "Leave").waitFor();
    await joinAs(bob, "Bob");
    await button(ann, "Add a bot").click();
    await seats(bob).nth(2).waitFor();
    await button(bob, "Ready").click();
    await button(ann, "Start").click();

    const first = await nextTurn(owner, code);
    const picker = pages[awaitedName(first)];
    await freeNumbers(picker).first().click();
    await picker.reload();
    await region(picker, "Your HUD").getByText(awaitedName(first)).first().waitFor();
    await button(picker, "Pick for me").click();

    const second = await nextTurn(owner, code, first.seq);
    await server.kill();
    for (const page of [ann, bob]) await reconnecting(page).waitFor();
    await server.start();
    for (const page of [ann, bob]) await reconnecting(page).waitFor({ state: "hidden" });
    expect((await owner.view(code)).players).toEqual(second.players);

    const { winnerName } = await playToVictory(owner, code, pages);
    for (const page of [ann, bob]) {
      await expect.poll(async () => (await logLines(page)).at(-1)).toMatch(new RegExp(`^${winnerName} .*wins!$`));
      await expect.poll(() => region(page, "Leaderboard").getByRole("rowheader").count()).toBe(2);
    }
    expect(await logLines(ann)).toEqual(await logLines(bob));

    for (const page of [ann, bob]) await button(page, "Rematch").click();
    await expect.poll(() => owner.view(code)).toMatchObject({ game: 2, phase: "picking" });
  });

  test("a game can be played by keyboard alone", async () => {
    const host = await Client.named(server.url, "Host");
    const code = await host.openTable({ lives: 1 });
    await host.send(code, { type: "add_bot" });
    const page = await visit(`${server.url}/t/${code}`);
    await tabTo(page, page.getByLabel("Your name"));
    await page.keyboard.type("Kay\n");
    await pressByKeyboard(page, "Start");

    await playToVictory(host, code, { Kay: page }, async (_, view) => {
      if (view.phase === "rolling") return pressByKeyboard(page, /^Roll/);
      await button(page, "Pick for me").waitFor();
      await tabTo(page, freeNumbers(page));
      // The board remembers where the keyboard was in the last round.
      for (let step = 0; step < 5; step++) await page.keyboard.press("ArrowLeft");
      for (let chosen = 0; chosen < 3; chosen++) {
        if (chosen > 0) await page.keyboard.press("ArrowRight");
        await page.keyboard.press("Space");
      }
      await pressByKeyboard(page, /^Confirm/);
    });
    await pressByKeyboard(page, "Rematch");
    await expect.poll(() => host.view(code)).toMatchObject({ game: 2, phase: "picking" });
  });

  test("axe finds no serious violation at home, in the lobby, while picking or at the victory", async () => {
    expectErrors(OUTAGE);
    const relay = await relayTo(server.url);
    onTestFinished(relay.close);
    const page = await visit(relay.url);
    await page.getByLabel("Your name").waitFor();
    expect.soft(await seriousViolations(page), "home").toEqual([]);

    const bob = await Client.named(server.url, "Bob");
    const code = await bob.openTable({ pace: "classic", picking: "together" });
    await bob.send(code, { type: "join" });
    await page.goto(`${relay.url}/t/${code}`);
    await joinAs(page, "Ann");
    expect.soft(await seriousViolations(page), "lobby").toEqual([]);

    await button(page, "Ready").click();
    await button(page, "Not ready").waitFor();
    await bob.send(code, { type: "start" });
    await bob.send(code, { type: "pick", numbers: [2] });
    await button(page, "Number 2, held by Bob").waitFor();
    await button(page, "Number 5").click();
    expect.soft(await seriousViolations(page), "picking").toEqual([]);

    await bob.send(code, { type: "leave" });
    await region(page, "Status").getByText("Victory").waitFor();
    await region(page, "Leaderboard").getByText("Ann").waitFor();
    // Holds the victory on screen for however long axe takes.
    relay.drop();
    expect.soft(await seriousViolations(page), "victory").toEqual([]);
  });

  test("on plain http a whole game works, with at most 50 KB of script before the first move and 80 KB in all", async () => {
    const host = await Client.named(server.url, "Host");
    const code = await host.openTable({ lives: 1 });
    await host.send(code, { type: "add_bot" });
    // An insecure page is sent gzip and never Brotli, so this is the larger figure.
    const page = await visit(`http://${INSECURE_HOST}:${server.port}/t/${code}`, { reducedMotion: "no-preference" });
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await joinAs(page, "Ann");
    await button(page, "Copy link").click();
    await page.getByText("Copied").waitFor();
    await page.getByRole("img", { name: "QR code" }).waitFor();
    await button(page, "Start").click();
    await button(page, "Pick for me").waitFor();
    await expectScriptWithin(page, 50_000);

    await playToVictory(host, code, { Ann: page });
    await button(page, "Game 1: dice verified").waitFor();
    await expect.poll(async () => (await scriptsOf(page)).some(({ name }) => name.includes("confetti"))).toBe(true);
    await expectScriptWithin(page, 80_000);
    expect((await scriptsOf(page)).filter(({ name }) => /vendetta/i.test(name))).toEqual([]);

    const newcomer = await visit(page.url());
    await newcomer.getByRole("img", { name: "QR code" }).waitFor();
    await expectScriptWithin(newcomer, 50_000);
  });
});
