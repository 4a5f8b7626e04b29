import { languageAmong } from "../messages/languages.ts";
import type { Refusal } from "../protocol/refusal.ts";
import type { Terminal } from "../store/identity/terminals.ts";
import { newId } from "../store/random-keys.ts";
import { defaultTableName } from "../tables/new-table.ts";
import type { InworldDeps } from "./context.ts";
import { nameOf } from "./inputs/avatars.ts";
import { readerIn } from "./languages.ts";
import type { Call } from "./wire/call.ts";
import type { Cursor } from "./wire/cursor.ts";

/** How long an object at an empty table waits between calls. */
export const IDLE_POLL = 10_000;
const SLACK = 5000;
/** The script's longest pause while it cannot reach the server. */
const LONGEST_BACK_OFF = 30_000;

export type FoundTable = { code: string; token?: string } | { refusal: Refusal } | "wait";

/** Which table an object drives. Two objects never drive one. */
export async function findTable(deps: InworldDeps, call: Call, cursor: Cursor): Promise<FoundTable> {
  const { terminals } = deps.store;
  const terminal = call.token ? await terminals.withToken(call.token) : undefined;
  if (terminal?.called_at === null) await terminals.markCalled(call.token);
  // If its owner has been erased, only the object itself is known.
  const known =
    terminal?.owner_key === "" ? terminal.object_key === call.objectKey : terminal?.owner_key === call.owner.key;
  if (!terminal || !known) return newTable(deps, call);
  if (terminal.object_key !== call.objectKey) return claim(deps, call, cursor, terminal);
  if (terminal.challenged_at > terminal.answered_at) await terminals.answer(call.token, terminal.challenged_at);
  return { code: terminal.table_code };
}

/** A re-rezzed object and a copy look alike. Only the old object's silence tells them apart. */
async function claim(deps: InworldDeps, call: Call, cursor: Cursor, terminal: Terminal): Promise<FoundTable> {
  const { terminals } = deps.store;
  const now = Date.now();
  if (cursor.claimedAt === 0) {
    // After the last answer, however the servers' clocks differ.
    cursor.claimedAt = Math.max(now, terminal.answered_at + 1);
    await terminals.challenge(call.token, cursor.claimedAt);
    return "wait";
  }
  if (terminal.answered_at >= cursor.claimedAt) return newTable(deps, call);
  // After downtime the old object may still be backing off.
  if (now < SLACK + Math.max(cursor.claimedAt + IDLE_POLL, deps.tables.resumedAt + LONGEST_BACK_OFF)) return "wait";
  const taken = await terminals.takeOver(call.token, call.objectKey, cursor.claimedAt);
  return taken ? { code: terminal.table_code } : newTable(deps, call);
}

async function newTable({ store, tables, mayOpenTable }: InworldDeps, call: Call): Promise<FoundTable> {
  const { owner, objectKey } = call;
  const refusal = mayOpenTable();
  if (refusal) return { refusal };
  const name = nameOf(owner);
  const ownerId = newId();
  const language = languageAmong([readerIn(call, owner.key).language]);
  const { code } = (await tables.create({ name: defaultTableName(name), ownerId, language })).state;
  await store.avatars.create(code, owner.key, { id: ownerId, name });
  return { code, token: await store.terminals.create(code, objectKey, owner.key) };
}
