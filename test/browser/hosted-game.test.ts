import { describe, expect, test } from "vitest";
import { QUICK_RULES } from "../../src/game/house-rules.ts";
import { newPlayers, ownServer } from "../support/shared-server.ts";
import { hasChromium, PHONE, useChromium } from "./chromium.ts";
import { category, menu, press, pressAndConfirm } from "./host-page.ts";
import { button, freeNumbers, joinAs, playToVictory, region, seats } from "./table-page.ts";

describe.runIf(hasChromium)("a hosted game", () => {
  const { visit } = useChromium();

  test("the owner runs it from the menu, without a seat, while the board follows", { timeout: 240_000 }, async () => {
    const server = await ownServer(undefined, { movableClock: true });
    const [ann] = await newPlayers(server, "Ann");
    const code = await ann.openTable({ lives: 1, picking: "together", turnSeconds: 120 });
    const url = `${server.url}/t/${code}`;
    const owner = await visit(`${url}#host`, { as: ann, ...PHONE });
    const wall = await visit(`${url}/board`);
    const card = (name: string) => seats(wall).filter({ hasText: name });
    const seatOf = async (name: string) => (await ann.view(code)).players.find((player) => player.name === name);
    const setLock = async (locked: boolean) => {
      await press(await category(owner, "Security"), locked ? "Lock the game" : "Unlock the game");
      await wall
        .getByText("GAME LOCKED")
        .first()
        .waitFor({ state: locked ? "visible" : "hidden" });
    };

    // Setting up behind a lock.
    await setLock(true);
    const players = await category(owner, "Players");
    await press(players, "Add a bot");
    await card("Cog").waitFor();
    const [bob, cy, di] = await Promise.all([visit(url, PHONE), visit(url, PHONE), visit(url, PHONE)]);
    await bob.getByText("GAME LOCKED").first().waitFor();
    await press(players, "Add a bot");
    await card("Tallow").waitFor();
    await setLock(false);

    // The players arrive.
    for (const [name, page] of Object.entries({ Cyril: cy, Boris: bob, Dinah: di })) {
      await joinAs(page, name);
      await card(name).waitFor();
    }
    expect(await button(cy, "Host menu").count()).toBe(0);
    for (const page of [cy, bob]) await button(page, "Ready").click();
    const game = await category(owner, "Game");
    await game.getByText("Waiting for Dinah to be ready.").waitFor();
    await button(di, "Ready").click();
    await press(game, "Start the game");

    // Boris is kicked with one of his three numbers chosen, and the round starts again.
    // The two bots take their six of the d20 first, or one might take the very number that he is tapping.
    await expect.poll(() => freeNumbers(bob).count()).toBe(14);
    await freeNumbers(bob).first().click();
    await category(owner, "Players");
    await pressAndConfirm(owner, "Kick: Boris", "Kick");
    await card("Boris").getByText("Removed").waitFor();
    await button(bob, "Pick for me").waitFor({ state: "detached" });
    await cy.getByText(/^Round 2$/).waitFor();
    await button(cy, "Pick for me").click();

    // Cyril's picks are replaced, under a lock that holds Dinah's clock meanwhile.
    await card("Cyril").getByText("holds").waitFor();
    await setLock(true);
    const held = (await ann.view(code)).players.flatMap(({ picks }) => picks);
    const free = Array.from({ length: 12 }, (_, index) => index + 1).filter((number) => !held.includes(number));
    await press(await category(owner, "Game"), "Change picks: Cyril");
    for (const number of free) await press(menu(owner), String(number));
    await press(menu(owner), "Replace picks");
    await expect.poll(() => card("Cyril").textContent()).toContain(`holds ${free.join(" ")}`);
    expect((await seatOf("Cyril"))?.picks).toEqual(free);
    await setLock(false);

    // Dinah runs out of time, and the others play to the end.
    await expect.poll(() => server.skip(20_000).then(() => seatOf("Dinah"))).toMatchObject({ out: "timed_out" });
    await card("Dinah").getByText("Timed out").waitFor();
    await Promise.all([bob.close(), di.close()]);
    const { winnerName } = await playToVictory(ann, code, { Cyril: cy });
    await card(winnerName).getByText("Winner").waitFor();
    const ranking = region(wall, "Leaderboard");
    for (const name of ["Cyril", "Dinah"]) await ranking.getByText(name).waitFor();
    expect(await ranking.getByText("Boris").count()).toBe(0);

    // A rematch under Quick rules.
    await press(await category(owner, "Game"), /^Quick/);
    await expect.poll(async () => (await ann.view(code)).rules).toEqual(QUICK_RULES);
    await button(cy, "Rematch").click();
    await wall.getByText("In peril", { exact: true }).waitFor();
    expect(await ann.view(code)).toMatchObject({ game: 2, phase: "picking", rules: QUICK_RULES });
    expect(await seats(wall).count()).toBe(3);

    // The owner resets the table.
    await category(owner, "Reset");
    await pressAndConfirm(owner, "Reset game");
    await expect.poll(() => seats(wall).count()).toBe(0);
    await button(cy, "Join").waitFor();
    expect(await ranking.getByText("Cyril").count()).toBe(1);
    await pressAndConfirm(owner, "Reset both");
    await ranking.getByText("Cyril").waitFor({ state: "detached" });
  });
});
