import { describe, expect, test } from "vitest";
import { playOut, startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { hasChromium, PHONE, useChromium } from "./chromium.ts";
import { button, logLines, OUTAGE, region, seats } from "./table-page.ts";

describe.runIf(hasChromium)("the table page's controls and labels", () => {
  const { visit, expectErrors } = useChromium();
  const server = sharedServer();

  /** Ann hosts a game in which everyone picks at once, and the page is Bob's. */
  async function game(options = {}) {
    const [ann, bob] = await newPlayers(server, "Ann", "Bob");
    const start = await startGame([ann, bob], { rules: { picking: "together", lives: 1 } });
    const page = await visit(`${server.url}/t/${start.code}`, { as: bob, ...options });
    await button(page, "Pick for me").waitFor();
    return { ann, bob, start, code: start.code, page };
  }

  test.each([
    { locked: false, question: "Leave and lose?", losses: 1 },
    { locked: true, question: "Leave this game?", losses: 0 },
  ])("leaving asks $question, and the leaderboard agrees", async ({ locked, question, losses }) => {
    const { ann, bob, code, page } = await game();
    await ann.send(code, { type: "lock", locked });
    if (locked) await region(page, "Status").getByText("GAME LOCKED").waitFor();
    await button(page, "Leave").click();
    await button(page, question).click();
    await region(page, "Status").getByText("Victory").waitFor();
    const { rows } = await ann.get(`/api/tables/${code}/leaderboard`);
    expect(rows.find(({ playerId }) => playerId === bob.id)?.losses ?? 0).toBe(losses);
  });

  test.each(["mouse", "touch"])("a double tap by %s neither confirms Leave nor undoes a choice", async (pointer) => {
    const { ann, code, page } = await game(PHONE);
    const input = await page.context().newCDPSession(page);
    // The events carry their own times, so a slow machine cannot part the two taps.
    let timestamp = Date.now() / 1000;
    for (const name of ["Number 1", "Leave"]) {
      const box = await button(page, name).boundingBox();
      const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      timestamp += 1;
      for (const clickCount of [1, 2]) {
        timestamp += 0.15;
        if (pointer === "touch") {
          await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
          await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
        } else {
          for (const type of ["mousePressed", "mouseReleased"] as const) {
            await input.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount, timestamp });
          }
        }
      }
    }
    await button(page, "Leave and lose?").waitFor();
    expect(await button(page, "Number 1").getAttribute("aria-pressed")).toBe("true");
    expect((await ann.view(code)).phase).toBe("picking");
  });

  test("two quick presses of Enter do not confirm Leave", async () => {
    const { ann, code, page } = await game();
    await button(page, "Leave").focus();
    const input = await page.context().newCDPSession(page);
    const began = Date.now() / 1000;
    for (const timestamp of [began, began + 0.15]) {
      await input.send("Input.dispatchKeyEvent", { type: "keyDown", key: "Enter", text: "\r", timestamp });
      await input.send("Input.dispatchKeyEvent", { type: "keyUp", key: "Enter", timestamp });
      await button(page, "Leave and lose?").waitFor();
    }
    expect((await ann.view(code)).phase).toBe("picking");
  });

  test("a bot and its human namesake have the same tags on their cards as in the log", async () => {
    const [ann, human] = await newPlayers(server, "Ann", "Cog");
    const code = await ann.openTable();
    await ann.send(code, { type: "add_bot" });
    await human.send(code, { type: "join" });
    const page = await visit(`${server.url}/t/${code}`);
    const labels = ["Cog #t1", `Cog #${human.id.slice(-2)}`];
    await expect.poll(() => seats(page).getByTitle("Cog").allTextContents()).toEqual(labels);
    for (const label of labels) await expect.poll(async () => (await logLines(page)).join()).toContain(label);
  });

  test("a game ends well on a page that can load no more script, and a reload checks its dice", async () => {
    expectErrors(OUTAGE);
    const { ann, bob, start, page } = await game();
    await page.route(/\.js$/, (route) => route.abort());
    await playOut([ann, bob], start);
    await page.getByText("The dice check did not load").waitFor();
    await button(page, "Rematch").waitFor();
    await page.unroute(/\.js$/);
    await page.reload();
    await button(page, /^Game 1: dice verified/).waitFor();
  });
});
