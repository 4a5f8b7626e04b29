import { setTimeout as pause } from "node:timers/promises";
import type { TableView } from "../../src/protocol/view.ts";
import { type Client, moveIn } from "../support/client.ts";
import type { Avatar } from "./avatar.ts";

/** An object in the region, and its table on the server. */
export interface Table {
  key: string;
  code: string;
}

/** Waits for a new object to tell its owner where its table is. */
export async function tableOf(owner: Avatar, key: string): Promise<Table> {
  const greeting = await owner.hears(key, /^Your table is ready/);
  return { key, code: greeting.split("/").at(-1) ?? "" };
}

/** Avatars act only on the dialogs that reach them. The API player makes its own moves, if it has a seat. */
export async function playUntil(
  { key, code }: Table,
  avatars: Avatar[],
  program: Client,
  done: (view: TableView) => boolean,
): Promise<TableView> {
  const deadline = Date.now() + 180_000;
  while (Date.now() < deadline) {
    const view = await program.view(code);
    if (done(view)) return view;
    const held = view.phase === "rolling" && view.status.until !== null;
    if (!held && view.waitingFor.includes(program.id)) await program.refusal(code, moveIn(view));
    for (const avatar of avatars) {
      const label = avatar.openDialog(key)?.Buttons.find((button) => button === "Roll" || button === "Pick for me");
      if (label) await avatar.press(key, label);
    }
    await pause(200);
  }
  throw new Error(`The game is stuck: ${JSON.stringify(await program.view(code))}`);
}

export function playToVictory(table: Table, avatars: Avatar[], program: Client) {
  return playUntil(table, avatars, program, ({ phase }) => phase === "finished");
}
