import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { axeViolations } from "./axe.ts";
import { hasChromium, pollSkipping, SCREENSHOTS, useChromium } from "./chromium.ts";
import { stageClub, standingsOn } from "./club-page.ts";
import { atEachSize, inView } from "./on-screen.ts";
import { button } from "./table-page.ts";

/** The address of a venue's own site, which has this one page. */
async function venueSite(body: string) {
  const html = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${body}`;
  const site = createServer((_request, response) => response.setHeader("content-type", "text/html").end(html));
  await once(site.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void site.close().closeAllConnections());
  return `http://localhost:${(site.address() as AddressInfo).port}`;
}

describe.runIf(hasChromium)("a club on another site", () => {
  const server = sharedServer();
  const { visit, expectErrors } = useChromium();

  test("the menu's snippets show the standings and the board there, and keep them fresh", async () => {
    const [olga, ann] = await newPlayers(server, "Olga", "Ann");
    const name = `"><i>Crypt & Co`;
    const club = await stageClub(olga, name);
    const menu = await visit(club.url, { as: olga });
    await button(menu, "Host menu").click();
    await button(menu, "Share").click();
    const snippet = (name: string) => menu.getByRole("textbox", { name }).inputValue();
    const site = await venueSite((await snippet("This season's standings")) + (await snippet("The board")));

    const page = await visit(site, { movableClock: true, viewport: { width: 800, height: 1000 } });
    const frames = [`Standings of ${name}`, `Board of ${name}`].map((title) => page.getByTitle(title).contentFrame());
    for (const frame of frames) await frame.getByText("Nobody has played yet").waitFor();
    await club.playGame(await club.openTable(), [ann, olga]);
    for (const frame of frames) {
      await pollSkipping(page, () => standingsOn(frame)).toEqual(["1 | Ann | 1 | 1 | 0", "2 | Olga | 0 | 1 | 0"]);
      expect(await frame.locator("button, input, form").count()).toBe(0);
    }

    const [, board] = frames;
    const night = await club.planNight({}, [ann, olga]);
    await pollSkipping(page, () => board.getByText(night).count()).toBe(1);
    if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/club-venue.png` });
    await club.winNight(night, [olga]);
    const nextWeek = await club.planNight({ startsAt: Date.now() + 7 * 24 * 3_600_000 });
    await page.reload();
    await board
      .getByText(/champion/i)
      .first()
      .waitFor();
    expect(await board.getByText(nextWeek).count()).toBe(0);
  });

  test("a sandboxed frame, which has no cookies or storage, shows the standings", async () => {
    const [olga, ann] = await newPlayers(server, "Olga", "Ann");
    const club = await stageClub(olga);
    await club.playGame(await club.openTable(), [ann, olga]);
    await club.send({ type: "close_season", season: 1 });
    const frame = `<iframe sandbox="allow-scripts" src="${club.url}/standings?season=all"></iframe>`;
    const page = await visit(await venueSite(frame));
    await page.frameLocator("iframe").getByText("All time").waitFor();
    expect(await standingsOn(page.frameLocator("iframe"))).toHaveLength(2);
  });

  test("it can read the standings, but cannot frame the club's page or act for its owner", async () => {
    expectErrors(/frame-ancestors|CORS policy|Failed to load resource/);
    const [olga, ann] = await newPlayers(server, "Olga", "Ann");
    const club = await stageClub(olga);
    await club.playGame(await club.openTable(), [ann, olga]);
    const page = await visit(club.url, { as: olga });
    const refused = page.waitForEvent("console", (message) => message.text().includes("frame-ancestors"));
    await page.goto(await venueSite(`<iframe src="${club.url}"></iframe>`));
    await refused;
    expect(await page.frameLocator("iframe").locator("#app").count()).toBe(0);

    const api = server.url + club.api;
    const read = await page.evaluate(async (url) => (await fetch(url)).json(), `${api}/standings`);
    expect(read.rows.map(({ name }) => name)).toEqual(["Ann", "Olga"]);
    const rename = { method: "POST", credentials: "include", body: '{"type":"rename","name":"Taken"}' } as const;
    await expect(
      page.evaluate(([url, init]) => fetch(url, init), [`${api}/commands`, rename] as const),
    ).rejects.toThrow();
    expect((await olga.get(club.api)).name).toBe("The Crypt");
  });

  test("both fit any frame, and a wall shows the whole top ten", async () => {
    const names = "Olga,Ann,Bartholomew Featherstonehaugh,Cy,Dee,Eve,Flo,Gus,Hal,Ivy,Jo,Kit".split(",");
    const players = await newPlayers(server, ...names);
    const club = await stageClub(players[0], "The Wednesday Worshipful Company");
    await club.playGame(await club.openTable(), players.slice(0, 10));
    await club.playGame(await club.openTable(), players.slice(2));
    const sizes = ["240x400", "300x150", "360x560", "740x300", "1920x1080"]
      .map((size) => size.split("x").map(Number))
      .map(([width, height]) => ({ width, height }));
    for (const embed of ["standings", "board"]) {
      const page = await visit(`${club.url}/${embed}`);
      const rows = page.locator("tbody tr");
      await rows.first().waitFor();
      expect(await axeViolations(page)).toEqual([]);
      async function check({ height }: { height: number }) {
        const overflowing = await page.evaluate(() => {
          const [page, list] = [document.documentElement, document.querySelector("section")];
          return page.scrollHeight > innerHeight || [page, list].some((part) => part.scrollWidth > part.clientWidth);
        });
        expect.soft(overflowing).toBe(false);
        const seen = (await inView(rows.locator("th"))).filter(Boolean).length;
        expect.soft(seen).toBeGreaterThanOrEqual(embed === "board" && height >= 560 ? 10 : 1);
      }
      await atEachSize(page, `club-${embed}`, check, sizes);
    }
  });
});
