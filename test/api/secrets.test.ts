import { expect, test } from "vitest";
import { Client, moveIn } from "../support/client.ts";
import { Watcher } from "../support/socket.ts";
import { localServer, rezTable } from "../support/terminal-region.ts";

const READINGS = ["", "/events", "/games", "/leaderboard", "/debug", "/memory"].concat(
  [1, 2, 3].flatMap((game) => [`/games/${game}`, `/games/${game}?download=1`, `/games/${game}/odds`]),
);

test("nobody is sent an unpublished seed or another's token", async () => {
  const server = await localServer();
  const { code, host, terminal, command, view } = await rezTable({
    server,
    rules: { lives: 1, pace: "instant" },
    bots: 1,
  });
  const [ann, bob] = [await Client.named(server.url, "Ann"), await Client.named(server.url, "Bob")];
  const clients = [host, ann, bob, new Client(server.url)];
  const sockets = [];
  for (const client of clients) sockets.push(await Watcher.open(client, code));
  const replies = new Map(clients.map((client) => [client, []]));
  const ask = async (client, method, path, body?) => {
    const { headers, text } = await client.request(method, path, body);
    replies.get(client).push([...headers], text);
  };

  /** Everyone reads all that they can and is refused something. Gives all that was sent so far. */
  async function audit() {
    for (const [index, client] of clients.entries()) {
      for (const path of READINGS) await ask(client, "GET", `/api/tables/${code}${path}`);
      await ask(client, "GET", "/api/me");
      await ask(client, "POST", `/api/tables/${code}/commands`, { type: "pick", numbers: [99] });
      await sockets[index].ask({ type: "pick", numbers: [99] });
      await sockets[index].ask({ type: "sync" });
    }
    await terminal.next();
    const heard = [
      ...clients.map((client, index) => ({ own: client.token, sent: [replies.get(client), sockets[index].frames] })),
      { own: terminal.token, sent: terminal.executed },
    ];
    const games = await Promise.all([1, 2, 3].map((game) => server.store.logs.game(code, game)));
    const seeds = games.flatMap((game) => (game?.ended_seq === null ? game.seed : []));
    expect(seeds).toHaveLength(1);
    const secrets = [...seeds, ...heard.map(({ own }) => own).filter(Boolean)];
    expect(secrets).toHaveLength(5);
    for (const { own, sent } of heard) {
      const text = JSON.stringify(sent);
      expect(secrets.filter((secret) => secret !== own && text.includes(secret))).toEqual([]);
    }
    return JSON.stringify(heard.map(({ sent }) => sent));
  }

  async function startGame() {
    for (const client of [ann, bob])
      await ask(client, "POST", `/api/tables/${code}/commands`, { type: "ready", ready: true });
    await audit();
    await command({ type: "start" });
  }

  for (const client of [ann, bob]) await ask(client, "POST", `/api/tables/${code}/commands`, { type: "join" });
  await startGame();
  for (let now = await view(); now.game === 1; now = await view()) {
    const mover = clients.find(({ id }) => now.waitingFor.includes(id));
    if (mover) await ask(mover, "POST", `/api/tables/${code}/commands`, { ...moveIn(now), nonce: `n${now.seq}` });
    await audit();
  }
  await startGame();
  await audit();
  await command({ type: "reset", what: "game" });

  // The same search does find a seed once it is published.
  const everything = await audit();
  for (const game of [1, 2]) expect(everything).toContain((await server.store.logs.game(code, game)).seed);
  expect(everything).toContain("recentEvents");
}, 60_000);
