import { describe, expect, onTestFinished, test, vi } from "vitest";
import { moveIn } from "../../test/support/client.ts";
import { hasPostgres, usePostgres } from "../../test/support/postgres.ts";
import { openPostgres } from "../store/database/postgres.ts";
import { Store } from "../store/store.ts";
import { movedNotification } from "./live/notified-write.ts";
import { Tables } from "./tables.ts";

const soon = (check) => vi.waitFor(check, { timeout: 20_000, interval: 2 });

async function startPeer(url) {
  const store = new Store(await openPostgres(url));
  const listen = store.listen.bind(store);
  const listening = new Promise((resolve) => {
    store.listen = (onNotification, onGap) => listen(onNotification, () => resolve(onGap()));
  });
  const errors = [];
  const onError = (error) => errors.push(error);
  const tables = await Tables.start({ store, newSeed: () => "1".repeat(64), limitCommand: () => undefined, onError });
  onTestFinished(async () => {
    await tables.close();
    await store.close();
    expect(errors).toEqual([]);
  });
  await listening;
  return { store, tables };
}

describe.runIf(hasPostgres)("two peers that hold one table", () => {
  const { query, newDatabase } = usePostgres();

  test("take turns at a game without reading its log, and never leave its due time late", async () => {
    const url = await newDatabase();
    const peers = await Promise.all([startPeer(url), startPeer(url)]);
    const players = await Promise.all(["Ann", "Bob b"].map((name) => peers[0].store.players.create(name)));
    const [ann, bob] = players;
    const rules = { pace: "instant", lives: 1 };
    const { state } = await peers[0].tables.create({ name: "Test", ownerId: ann.id, rules });
    const copies = await Promise.all(peers.map(({ tables }) => tables.open(state.code)));
    const reads = peers.map(({ store }) => vi.spyOn(store.logs, "events"));

    let turn = 0;
    async function send(player, command) {
      const [writer, reader] = ++turn % 2 ? copies : copies.toReversed();
      expect(await writer.submit(player, { ...command, id: `${turn}` })).toBeUndefined();
      await soon(() => expect(reader.state).toEqual(writer.state));
      expect(reader.hasAccepted(player.id, `${turn}`)).toBe(true);
      const [{ due_at }] = await query(url, "select due_at from tables");
      expect(Number(due_at ?? Infinity)).toBeLessThanOrEqual(writer.due ?? Infinity);
    }
    for (const player of players) await send(player, { type: "join" });
    await send(bob, { type: "ready", ready: true });
    await send(ann, { type: "start" });
    for (let view = copies[0].view(); view.game === 1; view = copies[0].view()) {
      const mover = players.find(({ id }) => id === view.waitingFor[0]);
      await send(mover, moveIn(view));
    }
    expect(reads.map(({ mock }) => mock.calls)).toEqual([[], []]);
  });
});

test("a write too large for a notification is only named", () => {
  const facts = [{ type: "table_renamed", name: "🎲".repeat(2000) }];
  expect(movedNotification("T", { after: 4, at: 0, facts, commandKey: null, storedDue: null })).toBe("moved T 5");
});
