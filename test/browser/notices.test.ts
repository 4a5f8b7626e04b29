import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { moveIn, playOut, startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { hasChromium, PHONE, pollSkipping, useChromium } from "./chromium.ts";
import { relayTo } from "./relay.ts";
import { board, button, OUTAGE, region } from "./table-page.ts";

const notice = (page: Page, text: string | RegExp) => page.getByRole("status").getByText(text);
const LESSON = /^(Plot Twist|Direct Hit|No Shield): /;

describe.runIf(hasChromium)("notices", () => {
  const { visit, expectErrors } = useChromium();
  const server = sharedServer();

  test("the phone and the board say what the host did, and the phone says you", async () => {
    const [ann, bob] = await newPlayers(server, "Ann", "Bob");
    const start = await startGame([ann, bob], { rules: { picking: "together" } });
    const { code } = start;
    const phone = await visit(`${server.url}/t/${code}`, { ...PHONE, as: bob, movableClock: true });
    const screen = await visit(`${server.url}/t/${code}/board`, { as: bob, movableClock: true });
    for (const page of [phone, screen]) await region(page, "Status").waitFor();
    await phone
      .getByRole("timer")
      .getByText(/^You and Ann/)
      .waitFor();

    await bob.send(code, moveIn(start));
    await ann.send(code, { type: "set_picks", playerId: bob.id, numbers: [5] });
    await notice(phone, "The host changed your picks to 5.").waitFor();
    await notice(screen, "The host changed Bob's picks to 5.").waitFor();

    await ann.send(code, { type: "reset", what: "game" });
    await ann.send(code, { type: "set_rules", rules: { lives: 2 } });
    for (const text of ["The host reset the game", "The host changed the rules: 2 lives."]) {
      await Promise.all([phone, screen].map((page) => pollSkipping(page, () => notice(page, text).count()).toBe(1)));
    }
  });

  test("a phone that was offline learns that the table played for it", async () => {
    expectErrors(OUTAGE);
    const [ann, bob] = await newPlayers(server, "Ann", "Bob");
    const rules = { picking: "together", turnSeconds: 2, onTimeout: "autoplay" };
    const { code } = await startGame([ann, bob], { rules });
    await ann.send(code, { type: "lock", locked: true });
    const relay = await relayTo(server.url);
    const page = await visit(`${relay.url}/t/${code}`, { as: bob, movableClock: true });
    await board(page).waitFor();
    relay.drop();
    let view = await ann.send(code, { type: "lock", locked: false });
    while (view.phase === "picking") view = await ann.after(code, view.seq);
    await ann.send(code, { type: "lock", locked: true });
    relay.restore();
    await pollSkipping(page, () => notice(page, "the table played for you and Ann").count()).toBe(1);
    relay.close();
  });

  test("an outcome is explained once the die has landed, for long enough to read, and once on a device", async () => {
    const players = await newPlayers(server, "Ann", "Bob");
    const start = await startGame(players, { rules: { pace: "brisk" } });
    const rolling = await playOut(players, start, ({ phase, status }) => phase === "rolling" && status.until === null);
    const roller = players.find(({ id }) => id === rolling.perilId);
    const page = await visit(`${server.url}/t/${start.code}`, { as: roller, movableClock: true });
    await region(page, "Status").getByText("You must roll").waitFor();
    await page.clock.pauseAt(Date.now() + 2000);
    await button(page, "Roll the d6").dispatchEvent("click");
    await page.getByText("The die is cast").waitFor();
    await page.clock.runFor(600);
    expect(await notice(page, LESSON).count()).toBe(0);
    await page.clock.resume();
    await region(page, "Status").getByText("You rolled").waitFor();
    const lesson = await notice(page, LESSON).textContent();
    await page.clock.runFor(2000);
    expect(await notice(page, lesson).count()).toBe(1);
    await pollSkipping(page, () => notice(page, LESSON).count()).toBe(0);

    // Another table, on the same device, plays until that outcome has come again.
    const { outcome } = (await roller.view(start.code)).lastRoll;
    for (let repeated = false; !repeated; ) {
      const next = await startGame(players);
      await page.goto(`${server.url}/t/${next.code}`);
      await board(page).waitFor();
      const { lastRoll } = await playOut(players, next, (view) => view.lastRoll !== null);
      repeated = lastRoll.outcome === outcome;
      if (!repeated) continue;
      // A notice that follows shows that the line was ready to speak, and has nothing else to say.
      await players[0].send(next.code, { type: "reset", what: "game" });
      await notice(page, "reset the game").waitFor();
      await pollSkipping(page, () => notice(page, "reset the game").count()).toBe(0);
      expect(await notice(page, lesson).count()).toBe(0);
    }
  });
});
