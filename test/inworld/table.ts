import { setTimeout as pause } from "node:timers/promises";
import type { TableEvent } from "../../src/game/events.ts";
import type { TableView } from "../../src/protocol/view.ts";
import { Client, moveIn } from "../support/client.ts";
import { type Avatar, eventually } from "./avatar.ts";
import type { Furniture } from "./furniture.ts";

/** An object in the region, and its table on the server. */
export class Table {
  private readonly api: Client;

  private constructor(
    public key: string,
    readonly code: string,
    serverUrl: string,
  ) {
    this.api = new Client(serverUrl);
  }

  /** Waits for a new object to tell its owner where its table is. */
  static async announcedTo(owner: Avatar, key: string) {
    const greeting = await owner.hears(key, /^Your table is ready/, 40_000);
    const [, serverUrl, code] = /(http:\S+)\/t\/(\w+)/.exec(greeting);
    return new Table(key, code, serverUrl);
  }

  view() {
    return this.api.view(this.code);
  }

  async seated() {
    return (await this.view()).players.map(({ name }) => name);
  }

  async leaderboard() {
    return (await this.api.get(`/api/tables/${this.code}/leaderboard`)).rows;
  }

  async events(after = 0): Promise<TableEvent[]> {
    const { events, next } = await this.api.get(`/api/tables/${this.code}/events?after=${after}`);
    return next === null ? events : [...events, ...(await this.events(next))];
  }

  async openHostMenu(host: Avatar) {
    host.touch(this.key);
    await host.press(this.key, "Host menu");
  }

  /** Follows the one-time link that the host menu gives. */
  async browserOf(host: Avatar) {
    const links = () => host.heardFrom(this.key).filter((line) => line.includes("claim?host#"));
    const before = links().length;
    await this.openHostMenu(host);
    await host.press(this.key, "Open in browser");
    const secret = await eventually(() => links()[before].split("#").at(-1));
    // The menu opens again.
    await host.dialogWith(this.key, "Open in browser");
    const browser = new Client(this.api.url);
    browser.token = (await browser.ok("POST", "/api/links/claim", { secret })).token;
    return browser;
  }

  /** Avatars act only on the dialogs that reach them. The API player makes its own moves, if it has a seat. */
  playByDialogs(avatars: Avatar[], program: Client, done = isFinished) {
    return this.play(program, done, async () => {
      for (const avatar of avatars) {
        const label = avatar.openDialog(this.key)?.Buttons.find((button) => ["Roll", "Pick for me"].includes(button));
        if (label) await avatar.press(this.key, label);
      }
    });
  }

  /** Whoever is awaited touches Pick for me or Roll, once. */
  playByButtons(players: Furniture[], program?: Client, done = isFinished) {
    const press = (avatar: Avatar, { phase }: TableView) =>
      players.find((player) => player.avatar === avatar).press(phase === "picking" ? "pick_for_me" : "roll");
    return this.playBy(
      players.map(({ avatar }) => avatar),
      press,
      program,
      done,
    );
  }

  /** Has whoever is awaited make their move, once. */
  playBy(
    avatars: Avatar[],
    move: (avatar: Avatar, view: TableView) => Promise<void>,
    program?: Client,
    done = isFinished,
  ) {
    const moved = new Set<string>();
    return this.play(program, done, async (view) => {
      for (const avatar of avatars) {
        const id = view.players.find(({ name }) => name === avatar.name)?.id;
        const turn = [id, view.round, view.phase].join();
        if (!view.waitingFor.includes(id) || moved.has(turn)) continue;
        moved.add(turn);
        await move(avatar, view);
      }
    });
  }

  private async play(
    program: Client | undefined,
    done: (view: TableView) => boolean,
    moveAvatars: (view: TableView) => Promise<void>,
  ) {
    const deadline = Date.now() + 180_000;
    while (Date.now() < deadline) {
      const view = await this.view();
      if (done(view)) return view;
      const held = view.phase === "rolling" && view.status.until !== null;
      if (!held && view.waitingFor.includes(program?.id)) await program.refusal(this.code, moveIn(view));
      if (!held) await moveAvatars(view);
      await pause(200);
    }
    throw new Error(`The game is stuck: ${JSON.stringify(await this.view())}`);
  }
}

function isFinished({ phase }: TableView) {
  return phase === "finished";
}
