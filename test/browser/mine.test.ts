import { describe, expect, test } from "vitest";
import { moveIn, startGame } from "../support/client.ts";
import { newPlayers, ownServer, sharedServer } from "../support/shared-server.ts";
import { axeViolations } from "./axe.ts";
import { hasChromium, PHONE, useChromium } from "./chromium.ts";
import { button, codeOf, region } from "./table-page.ts";

describe.runIf(hasChromium)("what is mine", () => {
  const server = sharedServer();
  const { visit } = useChromium();

  test("my profile counts the games that I played, whatever becomes of the leaderboards", async () => {
    const [ann, bob] = await newPlayers(server, "Ann", "Bob");
    const codes: string[] = [];
    for (const [owner, guest] of [
      [ann, bob],
      [bob, ann],
    ]) {
      const { code } = await startGame([owner, guest]);
      await guest.send(code, { type: "leave" });
      codes.push(code);
    }
    await ann.ok("POST", `/api/tables/${codes[0]}/leaderboard/import`, "Ann:12:3");
    await bob.send(codes[1], { type: "reset", what: "leaderboard" });

    const page = await visit(server.url, { as: ann, ...PHONE });
    await button(page, "Your profile").click();
    const games = region(page, "Your games");
    for (const total of ["2 games", "1 win"]) await games.getByText(total, { exact: true }).waitFor();
    expect(await games.getByRole("link").allTextContents()).toEqual([
      expect.stringMatching(/^Bob's tableWon 0 of 1/),
      expect.stringMatching(/^Ann's tableWon 1 of 1/),
    ]);
    expect(await axeViolations(page)).toEqual([]);
    await games.getByRole("link", { name: "Bob's table" }).click();
    await page.waitForURL(`**/t/${codes[1]}`);
  });

  test("I stay the host of my tables on other ports and sub-paths of one host", async () => {
    const [other, nested] = await Promise.all([ownServer(), ownServer(["--public-url", "http://127.0.0.1/dice/"])]);
    const page = await visit(server.url);
    const tables: string[] = [];
    for (const home of [server.url, other.url, `${nested.url}/dice/`]) {
      await page.goto(home);
      await page.getByLabel("Your name").fill("Ann");
      await button(page, "Open a table").click();
      await page.waitForURL("**/t/*");
      tables.push(page.url());
    }
    for (const table of tables) {
      await page.goto(table);
      await button(page, "Add a bot").waitFor();
    }
  });

  test("a device link opened mid-game lands at that game", async () => {
    const [ann, bob] = await newPlayers(server, "Ann", "Bob");
    const { code } = await startGame([bob, ann]);
    await ann.openTable();
    const { secret } = await ann.ok("POST", "/api/me/links", { kind: "device" });
    const page = await visit(`${server.url}/claim#${secret}`, PHONE);
    await button(page, "Sign in").click();
    await page.waitForURL("**/t/*");
    expect(codeOf(page)).toBe(code);
  });

  test("the phone buzzes when my turn comes, unless it is muted", async () => {
    const players = await newPlayers(server, "Ann", "Bob");
    for (const muted of [false, true]) {
      const start = await startGame(players);
      const first = players.find(({ id }) => start.waitingFor.includes(id));
      const page = await visit(`${server.url}/t/${start.code}`, { as: players.find((one) => one !== first), ...PHONE });
      const buzzes = await page.evaluateHandle(() => {
        const patterns = [];
        navigator.vibrate = (pattern) => patterns.push(pattern) > 0;
        return patterns;
      });
      await (muted ? button(page, "Mute") : region(page, "Status")).click();
      await first.send(start.code, moveIn(start));
      await button(page, "Pick for me").waitFor();
      expect(await buzzes.jsonValue()).toHaveLength(muted ? 0 : 1);
    }
  });
});
