import { describe, expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { sharedServer } from "../support/shared-server.ts";
import { hasChromium, INSECURE_HOST, PHONE, useChromium } from "./chromium.ts";
import { button, codeOf, region, seats } from "./table-page.ts";

describe.runIf(hasChromium)("the home page", () => {
  const { visit, expectErrors } = useChromium();
  const server = sharedServer();

  test("Play now starts a game against three bots from a fresh visit, and always at the same table", async () => {
    const page = await visit(`http://${INSECURE_HOST}:${server.port}`, PHONE);
    await page.getByLabel("Your name").fill("Ann");
    await button(page, "Play now").click();
    await button(page, "Pick for me").waitFor();
    const code = codeOf(page);
    const view = await new Client(server.url).view(code);
    expect(view.rules.pace).toBe("brisk");
    expect(view.players.filter(({ bot }) => bot)).toHaveLength(3);

    await page.getByRole("link", { name: "Peril Dice" }).click();
    await region(page, "Your tables").getByText(code).waitFor();
    expect(await page.getByLabel("Your name").count()).toBe(0);
    await button(page, "Play now").click();
    await button(page, "Pick for me").waitFor();
    expect(codeOf(page)).toBe(code);
    expect(await seats(page).count()).toBe(4);
  });

  test("a double tap on Open a table makes one player and one table", async () => {
    const page = await visit(server.url);
    const posts: string[] = [];
    page.on("request", (request) => request.method() === "POST" && posts.push(new URL(request.url()).pathname));
    await page.getByLabel("Your name").fill("Ann");
    await button(page, "Open a table").evaluate((element: HTMLElement) => {
      element.click();
      element.click();
    });
    await button(page, "Add a bot").waitFor();
    expect(posts).toEqual(["/api/players", "/api/tables"]);
  });

  test("a name that cannot be used is explained", async () => {
    expectErrors(/status of 400/);
    const page = await visit(server.url);
    await button(page, "Play now").click();
    await page.getByRole("alert").getByText("Type a name").waitFor();
    await page.getByLabel("Your name").fill("x".repeat(65));
    await button(page, "Play now").click();
    await page.getByRole("alert").getByText("too long").waitFor();
  });

  test("a name typed with a code is kept", async () => {
    const host = await Client.named(server.url, "Host");
    const code = await host.openTable();
    const page = await visit(server.url);
    await page.getByLabel("Your name").fill("Ann");
    await page.getByLabel("Table code").fill(`${code}.`);
    await button(page, "Go").click();
    await button(page, "Join").click();
    await seats(page).getByText("Ann").waitFor();
  });

  test("an address that leads nowhere says so, and leads home", async () => {
    expectErrors(/status of 404/);
    const page = await visit(`${server.url}/t/BBBBBB/no/where`);
    await page.getByRole("heading", { name: "Page not found" }).waitFor();
    await page.getByRole("link", { name: "Go to the home page" }).click();
    await button(page, "Play now").waitFor();
  });

  test("a code in any case or a pasted link leads to its table, and an unknown code says so", async () => {
    expectErrors(/status of 404/);
    const code = await (await Client.named(server.url, "Host")).openTable();
    const page = await visit(server.url);
    await page.getByLabel("Table code").fill("nosuch0");
    await button(page, "Go").click();
    await page.getByRole("alert").getByText("No table has the code NOSUCH0").waitFor();

    for (const typed of [code.toLowerCase(), `${server.url}/t/${code}`]) {
      await page.getByLabel("Table code").fill(typed);
      await button(page, "Go").click();
      await button(page, "Join the game").waitFor();
      expect(codeOf(page)).toBe(code);
      await page.goBack();
    }

    await page.goto(`${server.url}/t/NOSUCH0`);
    await page.getByRole("heading", { name: "No such table" }).waitFor();
  });
});
