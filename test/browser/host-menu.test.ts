import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { playOut, startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { axeViolations } from "./axe.ts";
import { hasChromium, PHONE, useChromium } from "./chromium.ts";
import { category, menu, press, pressAndConfirm, question } from "./host-page.ts";
import { button } from "./table-page.ts";

describe.runIf(hasChromium)("the host menu", () => {
  const server = sharedServer();
  const { visit } = useChromium();

  test("a player has no menu, and a co-host has one without the owner's own powers", async () => {
    const [ann, bob] = await newPlayers(server, "Ann", "Bob");
    const code = await ann.openTable();
    await bob.send(code, { type: "join" });
    const player = await visit(`${server.url}/t/${code}#host`, { as: bob });
    await button(player, "Leave").waitFor();
    expect(await button(player, "Host menu").or(menu(player)).count()).toBe(0);

    const owner = await visit(`${server.url}/t/${code}#host`, { as: ann });
    await pressAndConfirm(owner, "Make co-host: Bob", "Make co-host");
    await category(player, "Reset");
    expect(await button(player, "Reset game").isEnabled()).toBe(true);
    expect(await button(player, "Reset leaderboard").isEnabled()).toBe(false);
    expect(await (await category(player, "Security")).textContent()).not.toContain("Recovery");
    await (await category(owner, "Security")).getByText("Recovery link", { exact: true }).waitFor();

    await press(await category(owner, "Players"), "Remove co-host: Bob");
    await button(player, "Host menu").or(menu(player)).first().waitFor({ state: "detached" });
  });

  test("the namesake who was chosen is the one kicked, though seats shift, and can then be banned", async () => {
    const [ann, cy, first, second] = await newPlayers(server, "Ann", "Cy", "<b>Bob", "<b>Bob");
    const code = await ann.openTable();
    for (const client of [cy, first, second]) await client.send(code, { type: "join" });
    const page = await visit(`${server.url}/t/${code}#host`, { as: ann, ...PHONE });
    const tagged = (verb: string) => new RegExp(`^${verb}: <b>Bob #\\S*${first.id.slice(-2)}$`);

    await button(page, tagged("Kick")).first().click();
    await cy.send(code, { type: "leave" });
    await menu(page).getByText("2 of 10 seats").waitFor();
    await press(question(page), "Kick");
    await expect.poll(async () => (await ann.view(code)).players.map(({ id }) => id)).toEqual([second.id]);

    await press(menu(page).getByRole("list", { name: "Here before" }), tagged("Ban"));
    await press(question(page), "Ban");
    await button(page, tagged("Unban")).waitFor();
    expect(await first.refusal(code, { type: "join" })).toBe("banned");
    await press(menu(page), tagged("Unban"));
    await expect.poll(async () => (await ann.view(code)).banned).toEqual([]);

    await press(menu(page).getByRole("list", { name: "Seated" }), /^Kick/);
    await second.send(code, { type: "leave" });
    await press(question(page), "Kick");
    await menu(page).getByRole("alert").getByText("That player has no seat").waitFor();
  });

  test("the table is renamed, and a blank name is refused with its reason", async () => {
    const [ann] = await newPlayers(server, "Ann");
    const code = await ann.openTable();
    const page = await visit(`${server.url}/t/${code}#host`, { as: ann, ...PHONE });
    const field = (await category(page, "Table")).getByLabel("Table name");
    expect(await field.inputValue()).toBe("Ann's table");
    await field.fill(" ");
    await press(menu(page), "Rename");
    await menu(page).getByRole("alert").getByText("at least one visible character").waitFor();
    await field.fill(" <i>Friday</i> ");
    await field.press("Enter");
    await expect.poll(() => field.inputValue()).toBe("<i>Friday</i>");
    expect((await ann.view(code)).name).toBe("<i>Friday</i>");
  });

  test("the queue is listed in order, and someone in it can be kicked", async () => {
    const [ann, bob, cy, di] = await newPlayers(server, "Ann", "Bob", "Cy", "Di");
    const { code } = await startGame([ann, bob]);
    for (const watcher of [di, cy]) await watcher.send(code, { type: "queue" });
    const page = await visit(`${server.url}/t/${code}#host`, { as: ann });
    const queue = menu(page).getByRole("list", { name: "Waiting for a seat" });
    await expect.poll(() => queue.locator("bdi").allTextContents()).toEqual(["Di", "Cy"]);
    await press(queue, "Kick: Di");
    await question(page).getByText("They lose their place in the queue").waitFor();
    await press(question(page), "Kick");
    await expect.poll(async () => (await ann.view(code)).queue).toEqual([{ id: cy.id, name: "Cy" }]);
  });

  test("a picture can be taken down, and a player who closes the page shows as disconnected", async () => {
    const [ann, bob] = await newPlayers(server, "Ann", "Bob");
    const code = await ann.openTable();
    await bob.send(code, { type: "join" });
    const player = await visit(`${server.url}/t/${code}`, { as: bob });
    await button(player, "Leave").waitFor();
    await bob.ok("PUT", "/api/me/picture", await player.screenshot({ clip: { x: 0, y: 0, width: 64, height: 64 } }));
    const owner = await visit(`${server.url}/t/${code}#host`, { as: ann });
    await menu(owner).locator("img").waitFor();
    await pressAndConfirm(owner, "Take down picture: Bob", "Take down");
    await menu(owner).locator("img").waitFor({ state: "detached" });

    expect(await menu(owner).getByText("Disconnected").count()).toBe(0);
    await player.close();
    await menu(owner).getByText("Disconnected").waitFor();
  });

  test("the leaderboard is wiped only after a yes", async () => {
    const clients = await newPlayers(server, "Ann", "Bob");
    const { code } = await playOut(clients, await startGame(clients, { rules: { lives: 1 } }));
    const rows = async () => (await clients[0].get(`/api/tables/${code}/leaderboard`)).rows;
    const page = await visit(`${server.url}/t/${code}#host`, { as: clients[0] });
    await press(await category(page, "Reset"), "Reset leaderboard");
    await page.keyboard.press("Enter");
    await question(page).waitFor({ state: "detached" });
    expect(await rows()).toHaveLength(2);

    await pressAndConfirm(page, "Reset leaderboard");
    await expect.poll(rows).toEqual([]);
    expect((await clients[0].view(code)).players).toHaveLength(2);
  });

  test("on a phone each category fits and passes axe, and looking closer changes nothing", async () => {
    const clients = await newPlayers(server, "Ann", "Wilhelmina-Bartholomew-Featherstonehaugh-Cholmondeley");
    const { code, seq } = await startGame(clients, { rules: { picking: "together" } });
    const page = await visit(`${server.url}/t/${code}`, { as: clients[0], ...PHONE });
    await button(page, "Host menu").click();
    await menu(page).waitFor();
    for (const name of ["Players", "Game", "Reset", "Security", "Records", "Board", "Troubleshooting"]) {
      const shown = await category(page, name);
      expect.soft(await shown.evaluate((box) => box.scrollWidth - box.clientWidth), name).toBe(0);
      expect.soft(await axeViolations(page, ".host-menu"), name).toEqual([]);
    }

    for (const name of ["Test dialog", "3", "7", "Confirm"]) await press(menu(page), name);
    await menu(page).getByText("You picked 3 and 7.").waitFor();
    await press(menu(page), "Memory stats");
    await menu(page)
      .getByText(/^[\d.]+ MB$/)
      .waitFor();
    await press(menu(page), "Debug state");
    const [download] = await Promise.all([page.waitForEvent("download"), press(menu(page), "Download")]);
    expect(JSON.parse(await readFile(await download.path(), "utf8")).state).toMatchObject({ code, seq });

    await press(menu(page), "Force floaters");
    await menu(page).getByText("Every display is redrawn.").waitFor();
    expect((await clients[0].view(code)).seq).toBe(seq + 1);
    await page.keyboard.press("Escape");
    await button(page, "Host menu").and(page.locator(":focus")).waitFor();
  });
});
