import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { playOut, startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { axeViolations } from "./axe.ts";
import { hasChromium, PHONE, SCREENSHOTS, useChromium } from "./chromium.ts";
import { category, menu, press, pressAndConfirm, question } from "./host-page.ts";
import { outOfReach } from "./on-screen.ts";
import { button, region } from "./table-page.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };
const PICTURE = readFileSync(new URL("../api/pictures/small.png", import.meta.url));

const snap = (page: Page, name: string) =>
  SCREENSHOTS && page.screenshot({ path: `${SCREENSHOTS}/trolls-${name}.png` });

describe.runIf(hasChromium)("dealing with a troll", () => {
  const server = sharedServer();
  const { visit } = useChromium();

  test("a host lets one newcomer in and turns another away, and the board never names them meanwhile", async () => {
    const [ann, bob, troll] = await newPlayers(server, "Ann", "Bob", "Rude Words ".repeat(5));
    const code = await ann.openTable();
    const url = `${server.url}/t/${code}`;
    const host = await visit(`${url}#host`, { as: ann, ...SMALL_PHONE });
    await press(await category(host, "Security"), "Require approval");
    await button(host, "End approval").waitFor();
    await snap(host, "security");
    await press(menu(host), "Close");

    const board = await visit(`${url}/board`);
    const stranger = await visit(url, { as: troll, ...SMALL_PHONE });
    await stranger.getByText("A host lets newcomers in.").waitFor();
    await button(stranger, "Join").click();
    await stranger.getByText("Waiting for a host to let you in.").waitFor();
    await snap(stranger, "waiting");
    await bob.send(code, { type: "join" });
    await board.getByText("2 waiting to be let in").waitFor();
    await snap(board, "board");

    const bar = region(host, "Waiting to be let in");
    await bar.getByText("Rude Words").waitFor();
    await bar.getByText("and 1 more").waitFor();
    expect(await axeViolations(host)).toEqual([]);
    await snap(host, "bar");
    await button(host, "Host menu").click();
    await button(host, "Let in: Bob").waitFor();
    await snap(host, "menu");
    await press(menu(host), "Close");

    await press(bar, "Turn away");
    await stranger.getByText("The host did not let you in.").waitFor();
    await snap(stranger, "turned-away");
    await bar.getByText("Bob").waitFor();
    await press(bar, "Let in");
    await bar.waitFor({ state: "detached" });
    await board.getByText("Bob").first().waitFor();
    expect(await board.content()).not.toContain("Rude");
  });

  test.each([
    [360, 560],
    [740, 300],
    [1280, 720],
  ])(
    "at %i×%i, a host who is playing a full table can reach both answers and their own move",
    async (width, height) => {
      const [ann, guest] = await newPlayers(server, "Ann", "Wilhelmina Montgomery-Featherstonehaugh");
      const { code } = await startGame([ann], { bots: 9, rules: { picking: "together" } });
      await ann.send(code, { type: "require_approval", required: true });
      await guest.send(code, { type: "queue" });
      const host = await visit(`${server.url}/t/${code}`, { as: ann, viewport: { width, height } });
      await region(host, "Waiting to be let in").getByText("Wilhelmina").waitFor();
      await snap(host, `playing-${width}`);
      expect(await outOfReach(button(host, /^(Let in|Turn away|Pick for me|Confirm.*)$/))).toEqual([]);
    },
  );

  test("someone who has left loses their picture and then their name, on pages that are already open", async () => {
    const [ann, troll] = await newPlayers(server, "Ann", "Rude Words");
    const { picture } = await troll.ok("PUT", "/api/me/picture", PICTURE);
    const { code } = await playOut([ann, troll], await startGame([ann, troll], { rules: { lives: 1 } }));
    await ann.send(code, { type: "add_bot" });
    await ann.send(code, { type: "add_bot" });
    await troll.send(code, { type: "ready", ready: true });
    await ann.send(code, { type: "start" });
    await troll.send(code, { type: "leave" });
    const board = await visit(`${server.url}/t/${code}/board`);
    const host = await visit(`${server.url}/t/${code}#host`, { as: ann, ...SMALL_PHONE });
    await board.locator(`img[src*="${picture}"]`).waitFor();

    await pressAndConfirm(host, "Take down picture: Rude Words", "Take down");
    await expect.poll(() => board.content()).not.toContain(picture);
    await button(host, "Take down picture: Rude Words").waitFor({ state: "detached" });
    await press(menu(host), "Ban: Rude Words");
    await question(host).getByRole("checkbox").check();
    await snap(host, "ban");
    await press(question(host), "Ban");
    await button(host, "Unban: Hidden player").waitFor();
    await troll.ok("PATCH", "/api/me", { name: "Ruder Words" });
    for (const page of [board, host]) await expect.poll(() => page.content()).not.toContain("Rude");
    await snap(board, "hidden");
  });
});
