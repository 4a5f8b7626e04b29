import { expect, onTestFinished, test, vi } from "vitest";
import { onEveryDatabase } from "../../../test/support/stores.ts";
import { Store } from "../store.ts";

onEveryDatabase((openStore) => {
  async function storeWithAnn() {
    const store = await openStore();
    const { database } = store;
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => {
      vi.useRealTimers();
    });
    const rows = () => database.query.selectFrom("links").selectAll().execute();
    return { database, links: store.signInLinks, ann: await store.players.create("Ann"), rows };
  }

  test("a device link lasts ten minutes and is later forgotten, while a recovery link lasts", async () => {
    const { links, ann, rows } = await storeWithAnn();
    const device = await links.create(ann.id, "device");
    const recovery = await links.create(ann.id, "recovery");
    vi.advanceTimersByTime(10 * 60_000 - 1);
    expect(await links.find(device.secret)).toMatchObject({ player: { id: ann.id } });
    vi.advanceTimersByTime(1);
    expect(await links.claim(device.secret)).toBe("expired");

    vi.setSystemTime(Date.now() + 3650 * 24 * 3_600_000);
    await links.create(ann.id, "device");
    expect(await rows()).toHaveLength(2);
    expect(await links.claim(recovery.secret)).toMatchObject({ id: ann.id });
  });

  test("of two stores that both find a device link unspent, one gets a token", async () => {
    const { database, links, ann } = await storeWithAnn();
    const { secret } = await links.create(ann.id, "device");
    const claims = await Promise.all([links.claim(secret), new Store(database).signInLinks.claim(secret)]);
    // Either may win.
    expect(claims.filter((claim) => claim !== "spent")).toMatchObject([{ id: ann.id }]);
    expect(await database.query.selectFrom("tokens").selectAll().execute()).toHaveLength(2);
  });

  test("nothing that is stored opens a link", async () => {
    const { links, ann, rows } = await storeWithAnn();
    const { secret } = await links.create(ann.id, "device");
    await links.claim(secret);
    expect(JSON.stringify(await rows())).not.toContain(secret);
    for (const { hash } of await rows()) expect(await links.find(hash)).toBe("unknown");
  });
});
