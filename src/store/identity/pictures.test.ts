import { expect, test } from "vitest";
import { onEveryDatabase } from "../../../test/support/stores.ts";

const picture = (...bytes) => ({ mediaType: "image/png", bytes: Buffer.from(bytes) });

onEveryDatabase((openStore) => {
  test("a picture comes back byte for byte, until it is replaced or removed", async () => {
    const { players, pictures } = await openStore();
    const { id } = await players.create("Ann");
    const everyByte = picture(...Array(256).keys());
    const first = await pictures.set(id, everyByte);
    expect(await pictures.set(id, everyByte)).toBe(first);
    expect(await pictures.withId(first)).toEqual(everyByte);

    const second = await pictures.set(id, picture(1));
    expect([await pictures.withId(first), (await players.withId(id)).picture]).toEqual([undefined, second]);
    await pictures.remove(id);
    expect([await pictures.withId(second), (await players.withId(id)).picture]).toEqual([undefined, null]);
  });
});
