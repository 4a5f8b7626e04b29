import type { Locator } from "playwright-core";
import { describe, expect, test } from "vitest";
import { playOut, startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { hasChromium, useChromium } from "./chromium.ts";

/** An element's visible characters, by where they are drawn from left to right. */
function asDrawn(element: Locator) {
  return element.evaluate(({ firstChild }) => {
    const drawn = [...firstChild.textContent].map((character, at) => {
      const range = new Range();
      range.setStart(firstChild, at);
      range.setEnd(firstChild, at + 1);
      return { character, left: range.getBoundingClientRect().left };
    });
    const visible = drawn.filter(({ character }) => !/\p{Cf}/u.test(character));
    return visible
      .sort((one, other) => one.left - other.left)
      .map(({ character }) => character)
      .join("");
  });
}

const backwards = (text: string) => [...text].reverse().join("");

describe.runIf(hasChromium)("names on open pages", () => {
  const server = sharedServer();
  const chromium = useChromium();

  test.each([
    ["a default name", undefined, `${backwards("שרה")}'s table`],
    ["a chosen name", "שרה Poker!", `!Poker ${backwards("שרה")}`],
  ])("%s with a right-to-left word is drawn in order", async (_what, name, drawn) => {
    const [owner] = await newPlayers(server, "שרה");
    const table = await owner.ok("POST", "/api/tables", { name });
    expect(table.name).toBe(name ?? "שרה's table");
    const page = await chromium.visit(server.url, { as: owner });
    for (const path of ["/", `/t/${table.code}/board`, `/t/${table.code}`]) {
      await page.goto(server.url + path);
      expect(await asDrawn(page.locator("bdi", { hasText: /'s table|Poker!/ }).first()), path).toBe(drawn);
      if (path === "/") continue;
      // A tab draws its title in the direction of its first letter outside an isolate.
      await expect.poll(() => page.title()).toContain("שרה");
      await page.evaluate(() => {
        const title = Object.assign(document.createElement("p"), { id: "title", textContent: document.title });
        title.style.unicodeBidi = "plaintext";
        document.body.append(title);
      });
      expect(await asDrawn(page.locator("#title")), path).toContain(`${drawn} · Peril Dice`);
    }
  });

  test("the page and the board show the new name of someone who has left their seat", async () => {
    const [ann, bob] = await newPlayers(server, "Ann", "Bob");
    const { code } = await playOut([ann, bob], await startGame([ann, bob]));
    await bob.send(code, { type: "leave" });
    const pages = [];
    for (const path of [code, `${code}/board`]) {
      pages.push(await chromium.visit(`${server.url}/t/${path}`, { viewport: { width: 1440, height: 900 } }));
    }
    const rows = (name: string) => pages.map((page) => page.locator(".leaderboard").getByText(name).first());
    for (const row of rows("Bob")) await row.waitFor({ state: "attached" });
    await bob.ok("PATCH", "/api/me", { name: "Robert" });
    for (const row of rows("Robert")) await row.waitFor({ state: "attached" });
  });
});
