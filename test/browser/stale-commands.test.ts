import type { Page } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { type Client, playOut, startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { hasChromium, pollSkipping, useChromium } from "./chromium.ts";
import { category, menu, press, pressAndConfirm, question } from "./host-page.ts";
import { relayTo } from "./relay.ts";
import { OUTAGE } from "./table-page.ts";

const stale = (page: Page) => page.getByRole("alert").getByText("Nothing was done");

async function startFromLobby(players: Client[], code: string) {
  for (const player of players) {
    await player.refusal(code, { type: "join" });
    await player.send(code, { type: "ready", ready: true });
  }
  return players[0].send(code, { type: "start" });
}

describe.runIf(hasChromium)("a host's command that arrives late", () => {
  const { visit, expectErrors } = useChromium();
  const server = sharedServer();

  async function hostMenuAt(code: string, host: Client) {
    expectErrors(OUTAGE);
    const relay = await relayTo(server.url);
    onTestFinished(relay.close);
    const page = await visit(`${relay.url}/t/${code}#host`, { as: host, movableClock: true });
    await menu(page).waitFor();
    return { relay, page };
  }

  test.each([
    ["Reset", "Reset game", "Reset game"],
    ["Players", "Kick: Bob", "Kick"],
  ])(
    "%s: %s, confirmed offline, does not hit the next game, and says so though the menu is closed",
    async (tab, name, yes) => {
      const players = await newPlayers(server, "Ann", "Bob");
      const first = await startGame(players, { rules: { lives: 1 } });
      const { relay, page } = await hostMenuAt(first.code, players[0]);
      await category(page, tab);
      relay.drop();
      await pressAndConfirm(page, name, yes);
      await press(menu(page), "Close");
      await playOut(players, first);
      const { seq } = await startFromLobby(players, first.code);
      relay.restore();
      await pollSkipping(page, () => stale(page).isVisible()).toBe(true);
      expect((await players[0].view(first.code)).seq).toBe(seq);
    },
  );

  test("a lock given offline in a lobby does not hit the game that has since started", async () => {
    const players = await newPlayers(server, "Ann", "Bob");
    const code = await players[0].openTable();
    const { relay, page } = await hostMenuAt(code, players[0]);
    relay.drop();
    await press(await category(page, "Security"), "Lock the game");
    const { seq } = await startFromLobby(players, code);
    relay.restore();
    await pollSkipping(page, () => stale(page).isVisible()).toBe(true);
    expect((await players[0].view(code)).seq).toBe(seq);
  });

  test("a question left open is about the lobby that it was asked in, but outlasts a round", async () => {
    const players = await newPlayers(server, "Ann", "Bob", "Cy");
    const [ann, bob] = players;
    const code = await ann.openTable();
    await bob.send(code, { type: "join" });
    const { page } = await hostMenuAt(code, ann);
    await press(menu(page), "Kick: Bob");
    const started = await startFromLobby(players, code);
    await page.getByRole("log").getByText("Round 1").waitFor({ state: "attached" });
    await press(question(page), "Kick");
    await stale(page).waitFor();
    expect((await ann.view(code)).seq).toBe(started.seq);

    await press(menu(page), "Kick: Bob");
    await playOut(players, started, ({ round }) => round === 2);
    await press(question(page), "Kick");
    await menu(page).getByText("has left the table").waitFor();
    expect((await ann.view(code)).players.filter(({ gone }) => gone)).toMatchObject([{ id: bob.id }]);
  });
});
