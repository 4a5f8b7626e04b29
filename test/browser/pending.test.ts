import type { Locator, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { type Client, moveIn, playOut, startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { hasChromium, PHONE, useChromium } from "./chromium.ts";
import { button, freeNumbers, OUTAGE } from "./table-page.ts";

/** A relay on the page's socket, which can hold back the commands that it sends. */
async function relayOn(page: Page) {
  let held: (() => void)[] | undefined;
  let cut = () => {};
  await page.routeWebSocket(/\/live/, (near) => {
    const far = near.connectToServer();
    cut = () => near.close();
    near.onMessage((frame) =>
      held && "id" in JSON.parse(`${frame}`) ? held.push(() => far.send(frame)) : far.send(frame),
    );
  });
  return {
    hold() {
      held = [];
    },
    count: () => held.length,
    release() {
      for (const forward of held) forward();
      held = undefined;
    },
    /** Closes the socket, and loses what was held. */
    cut() {
      held = undefined;
      return cut();
    },
  };
}

/** Presses the control, and says whether one is drawn as busy before any timer or frame could have come. */
async function showsAtOnce(control: Locator) {
  await control.click({ trial: true });
  return control.evaluate(async (element: HTMLElement) => {
    element.dispatchEvent(new PointerEvent("click", { bubbles: true, pointerType: "mouse" }));
    await new Promise((resolve) => setTimeout(resolve));
    const busy = document.querySelector("[aria-busy=true]");
    return !!busy && getComputedStyle(busy, "::after").content !== "none";
  });
}

describe.runIf(hasChromium)("a command on its way", () => {
  const { visit, expectErrors } = useChromium();
  const server = sharedServer();

  async function open(code: string, as: Client, options = {}) {
    const page = await visit(`${server.url}/api/server`, { as, ...options });
    const relay = await relayOn(page);
    await page.goto(`${server.url}/t/${code}`);
    const settled = () => expect.poll(() => page.locator("[aria-busy=true]").count()).toBe(0);

    /** The press shows at once, a second press sends nothing, and the answer ends it. */
    async function press(name: string | RegExp) {
      relay.hold();
      expect(await showsAtOnce(button(page, name)), `${name}`).toBe(true);
      await page.locator("[aria-busy=true]").first().dispatchEvent("click");
      await expect.poll(relay.count).toBe(1);
      relay.release();
      await settled();
    }
    return { page, relay, press, settled };
  }

  test("shows on every button, from joining to leaving", async () => {
    const [ann, bob] = await newPlayers(server, "Ann", "Bob");
    const code = await ann.openTable({ lives: 1, picking: "together" });
    const { page, press } = await open(code, bob);
    await press("Join");
    await press("Ready");
    await press("Not ready");
    await ann.send(code, { type: "join" });
    await ann.send(code, { type: "ready", ready: true });
    await press("Start");
    await press("Pick for me");
    await playOut([ann, bob], await ann.view(code));
    await press("Rematch");
    await press("Leave");
    await ann.send(code, { type: "add_bot" });
    await ann.send(code, { type: "start" });
    await press("Join");
    await press("Leave the queue");
    await button(page, "Join").waitFor();
  });

  test("locks the numbers and Undo, until a refusal unlocks them", async () => {
    const players = await newPlayers(server, "Ann", "Bob");
    const start = await startGame(players, { rules: { picking: "together" } });
    const roller = players.find(({ id }) => id === start.perilId);
    const rival = players.find((player) => player !== roller);
    const { page, relay, press } = await open(start.code, roller);
    await button(page, "Number 1").click();
    relay.hold();
    expect(await showsAtOnce(button(page, "Confirm 1"))).toBe(true);
    for (const control of [button(page, "Undo"), button(page, "Pick for me"), ...(await freeNumbers(page).all())]) {
      expect(await control.isDisabled()).toBe(true);
    }
    expect(await button(page, "Number 1").getAttribute("aria-pressed")).toBe("true");

    await rival.send(start.code, moveIn(start));
    relay.release();
    await button(page, "Number 2").click();
    expect(await button(page, "Undo").isEnabled()).toBe(true);
    await press("Confirm 2");
    await press("Roll the d6");
    expect((await rival.view(start.code)).lastRoll.picks[roller.id]).toEqual([2]);
  });

  test("shows a house rule as chosen, and takes no other change meanwhile", async () => {
    const [ann] = await newPlayers(server, "Ann");
    const code = await ann.openTable();
    const { page, relay, press, settled } = await open(code, ann);
    await press("Quick");
    const lives = page.getByRole("combobox", { name: "Lives" });
    relay.hold();
    await lives.selectOption("2");
    await page.locator("[aria-busy=true]", { has: lives }).waitFor();
    await lives.press("ArrowUp");
    expect([await lives.inputValue(), await button(page, "Classic").isDisabled()]).toEqual(["2", true]);
    relay.release();
    await settled();
    expect((await ann.view(code)).rules).toMatchObject({ lives: 2, pace: "brisk" });
  });

  test.each(["mouse", "touch"])(
    "six taps by %s add six bots, answered or not, and six remove them",
    async (pointer) => {
      const [ann] = await newPlayers(server, "Ann");
      const code = await ann.openTable();
      const { page, relay } = await open(code, ann, PHONE);
      const input = await page.context().newCDPSession(page);
      const seated = async () => (await ann.view(code)).players.length;
      // The events carry their own times, so a slow machine cannot part the taps.
      let timestamp = Date.now() / 1000;
      async function tap(control: Locator, clickCount: number) {
        const box = await control.boundingBox();
        const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
        timestamp += 0.2;
        if (pointer === "touch") {
          await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
          await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
        } else {
          for (const type of ["mousePressed", "mouseReleased"] as const) {
            await input.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount, timestamp });
          }
        }
      }

      relay.hold();
      for (let count = 1; count <= 6; count++) await tap(button(page, "Add a bot"), count);
      await expect.poll(relay.count).toBe(6);
      relay.release();
      const removers = button(page, /^Remove /);
      for (let left = 6; left > 0; left--) {
        await expect.poll(() => removers.count()).toBe(left);
        await tap(removers.first(), 7 - left);
      }
      await expect.poll(seated).toBe(0);
    },
  );

  test("Rematch lasts through a lock, a reload and a lost connection", async () => {
    expectErrors(OUTAGE);
    const [ann, bob] = await newPlayers(server, "Ann", "Bob");
    const start = await startGame([ann, bob], { rules: { lives: 1 } });
    const { code } = start;
    const { page, relay } = await open(code, bob);
    await button(page, "Leave").waitFor();
    await playOut([ann, bob], start);
    relay.hold();
    await button(page, "Rematch").click();
    await expect.poll(relay.count).toBe(1);
    await ann.send(code, { type: "lock", locked: true });
    relay.release();
    await page.reload();
    await page.getByText("The host has locked the game.").waitFor();

    relay.hold();
    await ann.send(code, { type: "lock", locked: false });
    await expect.poll(relay.count).toBe(1);
    await relay.cut();
    await button(page, "Not ready").waitFor();
    expect((await ann.send(code, { type: "start" })).phase).toBe("picking");
  });
});
