import { describe, expect, test } from "vitest";
import { MAX_IMPORT_BYTES } from "../../src/protocol/limits.ts";
import { hasChromium, useChromium } from "../browser/chromium.ts";
import { button, codeOf, joinAs, playToVictory, region, seats } from "../browser/table-page.ts";
import { Client } from "../support/client.ts";
import { newPlayers } from "../support/shared-server.ts";
import { hasNginx, SITE, useNginx } from "./nginx.ts";

describe.runIf(hasNginx)("behind nginx, with TLS, under a sub-path", () => {
  const site = useNginx();

  describe.runIf(hasChromium)("in a browser", () => {
    const chromium = useChromium();
    const visit = (url: string) => chromium.visit(url, { ignoreHTTPSErrors: true });

    test("an invited friend plays a whole game, which the board and the replay show", async () => {
      const ann = await visit(site.url);
      expect(ann.url()).toBe(`${site.url}/`);
      const socket = ann.waitForEvent("websocket");
      await ann.getByLabel("Your name").fill("Ann");
      await button(ann, "Open a table").click();
      await button(ann, "Add a bot").waitFor();
      const code = codeOf(ann);
      expect((await socket).url().split("&client=")[0]).toBe(
        `${site.url.replace("https", "wss")}/api/tables/${code}/live?reactions=1&lang=en`,
      );
      const [cookie] = await ann.context().cookies();
      expect(cookie).toMatchObject({ name: "peril_token", secure: true, httpOnly: true, path: "/dice/" });
      const owner = Object.assign(new Client(site.server.url), { token: cookie.value });
      await owner.send(code, { type: "set_rules", rules: { pace: "instant", lives: 1 } });
      await button(ann, "Join").click();
      await button(ann, "Leave").waitFor();

      const invite = await ann.getByLabel("Invite link", { exact: true }).inputValue();
      expect(invite).toBe(`${site.url}/t/${code}`);
      const bob = await visit(invite);
      await joinAs(bob, "Bob");
      const wall = await visit(`${invite}/board`);
      await seats(wall).getByText("Bob").waitFor();
      await button(bob, "Ready").click();
      await button(ann, "Start").click();
      const { winnerName } = await playToVictory(owner, code, { Ann: ann, Bob: bob });
      await button(ann, "Game 1: dice verified").waitFor();
      await region(wall, "Leaderboard").getByText(winnerName).waitFor();

      await bob.getByText("Past games").click();
      await bob.getByRole("link", { name: `Game 1: ${winnerName} won` }).click();
      await bob.waitForURL(`${invite}/games/1`);
      await bob.reload();
      await bob.getByRole("slider", { name: "Position" }).press("End");
      await region(bob, "Status").getByText(`${winnerName} wins!`).waitFor();

      await ann.getByRole("link", { name: "Peril Dice" }).click();
      await button(ann, "Your profile").click();
      await button(ann, "Move to another device").click();
      const claim = await ann.getByLabel("One-time link", { exact: true }).inputValue();
      expect(claim).toContain(`${site.url}/claim#`);
      const phone = await visit(claim);
      await button(phone, "Sign in").click();
      await region(phone, "Your tables").getByText(code).waitFor();
      expect(phone.url()).toBe(`${site.url}/`);
    });

    test("the in-world kit holds the public address", async () => {
      const page = await visit(site.url);
      await page.getByRole("link", { name: /Put a table in/ }).click();
      await button(page, "Copy table.lsl").waitFor();
      const link = page.getByRole("link", { name: "Download the kit" });
      expect(await link.evaluate(({ href }: HTMLAnchorElement) => href)).toContain(`${site.url}/api/kit/`);
      expect((await site.request("/dice/api/kit/table.lsl")).text).toContain(`SERVER = "${site.url}/"`);
    });
  });

  test("the largest import gets through, and a larger one gets the server's own refusal", async () => {
    const [owner] = await newPlayers(site.server, "Olga");
    const path = `/dice/api/tables/${await owner.openTable()}/leaderboard/import`;
    const headers = { authorization: `Bearer ${owner.token}` };
    const rows = JSON.stringify({ rows: [{ name: "Old Olga", wins: 3, losses: 1 }] });
    const send = (bytes: number) => site.request(path, { method: "POST", headers, body: rows.padEnd(bytes) });
    expect(JSON.parse((await send(MAX_IMPORT_BYTES)).text).rows).toMatchObject([{ name: "Old Olga" }]);
    expect(JSON.parse((await send(MAX_IMPORT_BYTES + 1)).text).error.code).toBe("too_large");
  });

  test("a waiting request is answered by the next move, and nginx would outwait the longest", async () => {
    const [owner] = await newPlayers(site.server, "Olga");
    const { code, seq } = await owner.view(await owner.openTable());
    const waiting = site.request(`/dice/api/tables/${code}?after=${seq}&wait=25`);
    await owner.send(code, { type: "join" });
    expect(JSON.parse((await waiting).text).players).toMatchObject([{ name: "Olga" }]);
    expect(Number(/proxy_read_timeout (\d+)s;/.exec(SITE)[1])).toBeGreaterThan(25);
  });

  // Only Linux answers on the whole of 127.0.0.0/8.
  test.runIf(process.platform === "linux")("limits follow the visitor's real address, whatever it claims", async () => {
    async function download(localAddress: string, claimed: string) {
      const headers = { "x-forwarded-for": claimed, "x-real-ip": claimed };
      return (await site.request("/dice/api/kit/config.txt", { localAddress, headers })).status;
    }
    const statuses = [];
    while (statuses.length < 200 && !statuses.includes(429)) {
      statuses.push(await download("127.0.0.2", `192.0.2.${statuses.length}`));
    }
    expect([statuses[0], statuses.at(-1)]).toEqual([200, 429]);
    expect(await download("127.0.0.3", "127.0.0.2")).toBe(200);
  });

  test("the metrics are not public, however their path is spelled", async () => {
    for (const path of ["metrics", "metrics/", "metrics?a", "%6detrics", "/metrics", "t/../metrics"]) {
      expect((await site.request(`/dice/${path}`)).status, path).toBe(403);
    }
    for (const path of ["/metrics", "/dice/dice/metrics"]) expect((await site.request(path)).status, path).toBe(404);
    expect((await site.request("/dice/healthz")).status).toBe(200);
  });
});
