import { describe, expect, test } from "vitest";
import { sharedServer } from "../support/shared-server.ts";
import { hasChromium, pollSkipping, useChromium } from "./chromium.ts";

describe.runIf(hasChromium)("a page whose request fails", () => {
  const server = sharedServer();
  const { visit, expectErrors } = useChromium();

  test("says that the server cannot be reached, and recovers by itself when it can", async () => {
    expectErrors(/ERR_FAILED/);
    const page = await visit(server.url, { movableClock: true });
    await page.route("**/api/kit", (route) => route.abort());
    await page.goto(`${server.url}/in-world`);
    await page.getByRole("alert").getByText("Can't reach the game.").waitFor();

    await page.unroute("**/api/kit");
    await pollSkipping(page, () => page.getByRole("link", { name: "Download the kit" }).count()).toBe(1);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("does not ask again after a refusal", async () => {
    expectErrors(/status of 404/);
    const page = await visit(`${server.url}/claim#${"x".repeat(32)}`, { movableClock: true });
    await page.getByRole("heading", { name: "This link does not work" }).waitFor();

    const requests: string[] = [];
    page.on("request", (request) => requests.push(new URL(request.url()).pathname));
    await page.clock.runFor(60_000);
    // Requests are reported in order, so a retry would be listed before this one.
    await page.evaluate(() => fetch("api/server").then(({ ok }) => ok));
    expect(requests.filter((path) => path.startsWith("/api/"))).toEqual(["/api/server"]);
  });
});
