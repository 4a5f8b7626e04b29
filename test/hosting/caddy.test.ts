import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { MAX_IMPORT_BYTES } from "../../src/protocol/limits.ts";
import { hasChromium, INSECURE_HOST, useChromium } from "../browser/chromium.ts";
import { button, codeOf, joinAs, playToVictory } from "../browser/table-page.ts";
import { inworldCall } from "../guards/requests.ts";
import { Client } from "../support/client.ts";
import { freePort } from "../support/free-port.ts";
import { ServerProcess } from "../support/server-process.ts";
import { newPlayers } from "../support/shared-server.ts";
import { hasCaddy, startCaddy } from "./caddy.ts";

const shipped = (name: string) => readFileSync(new URL(`../../${name}`, import.meta.url), "utf8");

test("the compose file publishes only Caddy, and the server trusts only Caddy's address", () => {
  const [, game, caddy] = shipped("compose.yaml").split(/^ {2}(?:game|caddy):$/m);
  expect(game).not.toContain("ports:");
  expect(/PERIL_TRUST_PROXY: (.+)/.exec(game)[1]).toBe(/ipv4_address: (.+)/.exec(caddy)[1]);
  expect(shipped("Caddyfile")).toContain(`:game:${/ PORT=(\d+)/.exec(shipped("Dockerfile"))[1]}}`);
});

describe.runIf(hasCaddy)("behind Caddy, with the shipped Caddyfile", () => {
  let server: ServerProcess;
  let site: Awaited<ReturnType<typeof startCaddy>>;

  beforeAll(async () => {
    const port = await freePort();
    const publicUrl = `https://${INSECURE_HOST}:${port}`;
    server = await ServerProcess.start(["--public-url", publicUrl, "--trust-proxy", "127.0.0.1"]);
    site = await startCaddy(shipped("Caddyfile"), port, server.port);
  });
  afterAll(() => Promise.all([site?.stop(), server?.stop()]));

  describe.runIf(hasChromium)("in a browser", () => {
    const chromium = useChromium();
    const visit = (url: string) => chromium.visit(url, { ignoreHTTPSErrors: true });

    test("an invited friend plays a whole game over sockets, and no page complains of the proxy", async () => {
      const ann = await visit(site.url);
      const frames = [];
      ann.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(payload)));
      await ann.getByLabel("Your name").fill("Ann");
      await button(ann, "Open a table").click();
      await button(ann, "Join").click();
      await button(ann, "Leave").waitFor();
      const code = codeOf(ann);
      const [cookie] = await ann.context().cookies();
      expect(cookie).toMatchObject({ name: "peril_token", secure: true, httpOnly: true });
      const owner = Object.assign(new Client(server.url), { token: cookie.value });
      await owner.send(code, { type: "set_rules", rules: { pace: "instant", lives: 1 } });

      const invite = await ann.getByLabel("Invite link", { exact: true }).inputValue();
      expect(invite).toBe(`${site.url}/t/${code}`);
      await ann.getByRole("img", { name: "QR code" }).evaluate((image: HTMLImageElement) => image.decode());
      const bob = await visit(invite);
      await joinAs(bob, "Bob");
      await button(bob, "Ready").click();
      await button(ann, "Start").click();
      await playToVictory(owner, code, { Ann: ann, Bob: bob });
      await button(ann, "Game 1: dice verified").waitFor();
      expect(frames.join()).toContain("game_ended");
      for (const page of [ann, bob]) expect(await page.getByText("not set up right").count()).toBe(0);
    });
  });

  test("an in-world object opens a table over TLS 1.2, and is given the public address", async () => {
    const headers = { "content-type": "text/plain;charset=utf-8", "accept-encoding": "gzip" };
    const call = { method: "POST", headers, body: inworldCall(), maxVersion: "TLSv1.2" } as const;
    const reply = await site.request("/api/inworld", call);
    expect(reply.status).toBe(200);
    expect(reply.headers["content-type"]).toBe("text/plain; charset=utf-8");
    expect(reply.text).toMatch(/^token\|/m);
    expect((await site.request("/api/kit/table.lsl")).text).toContain(`SERVER = "${site.url}/"`);
  });

  test("too large an import gets the server's own refusal", async () => {
    const [owner] = await newPlayers(server, "Olga");
    const headers = { authorization: `Bearer ${owner.token}` };
    const upload = { method: "POST", headers, body: "".padEnd(MAX_IMPORT_BYTES + 1) };
    const answer = await site.request(`/api/tables/${await owner.openTable()}/leaderboard/import`, upload);
    expect(JSON.parse(answer.text).error.code).toBe("too_large");
  });

  // Only Linux answers on the whole of 127.0.0.0/8.
  test.runIf(process.platform === "linux")("limits follow the visitor's real address, whatever it claims", async () => {
    const download = async (localAddress: string, claimed: string) =>
      (await site.request("/api/kit/config.txt", { localAddress, headers: { "x-forwarded-for": claimed } })).status;
    let sent = 0;
    while (sent < 200 && (await download("127.0.0.2", `192.0.2.${sent}`)) === 200) sent++;
    expect(sent).toSatisfy((count) => count > 0 && count < 200);
    expect(await download("127.0.0.3", "127.0.0.2")).toBe(200);
  });

  test("the metrics are not public, however their path is spelled", async () => {
    for (const path of ["metrics", "metrics/", "metrics?a", "%6detrics", "/metrics", "t/../metrics"]) {
      expect((await site.request(`/${path}`)).status, path).toBe(403);
    }
    expect((await fetch(`${server.url}/metrics`)).status).toBe(200);
    expect((await site.request("/healthz")).status).toBe(200);
  });
});
