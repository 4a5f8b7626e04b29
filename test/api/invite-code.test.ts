import { encode } from "uqr";
import { expect, test } from "vitest";
import { sharedServer } from "../support/shared-server.ts";

const drawing = (link: string) => fetch(`${sharedServer().url}/invite.svg?${new URLSearchParams({ link })}`);

test("the picture of an invite holds every module of its link's QR code", async () => {
  const link = "https://example.org:8443/dice/t/ABC23";
  const answer = await drawing(link);
  expect(answer.headers.get("content-type")).toContain("image/svg+xml");
  const { data } = encode(link, { border: 3, maskPattern: 2 });
  const drawn = data.map((row) => row.map(() => false));
  for (const [, x, y, length] of (await answer.text()).matchAll(/M(\d+) (\d+)\.5h(\d+)/g)) {
    drawn[Number(y)].fill(true, Number(x), Number(x) + Number(length));
  }
  expect(drawn).toEqual(data);
});

test.each(["c", "n"])("a link to /%s/ is drawn too", async (kind) => {
  expect((await drawing(`https://example.org/${kind}/ABC23`)).status).toBe(200);
});

test.each(["", "hello", "https://example.org/x/ABC23", `https://example.org/${"a".repeat(200)}/t/ABC23`])(
  "%j is no invite",
  async (link) => {
    expect((await drawing(link)).status).toBe(400);
  },
);
