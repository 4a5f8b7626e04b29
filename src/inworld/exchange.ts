import { dueAt } from "../game/schedule.ts";
import { privateMessages, tableDisplays } from "../messages/en/inworld-displays.ts";
import type { Refusal } from "../protocol/refusal.ts";
import type { LiveTable } from "../tables/live/live-table.ts";
import type { CallContext, InworldDeps } from "./context.ts";
import { prompt } from "./dialogs/prompts.ts";
import { catchUp, changesSince, isHeld } from "./displays/catch-up.ts";
import { LEADERS_SHOWN } from "./displays/table-displays.ts";
import { findTable, IDLE_POLL } from "./find-table.ts";
import { takeInputs } from "./inputs.ts";
import type { Call } from "./wire/call.ts";
import { type Cursor, readCursor, writeCursor } from "./wire/cursor.ts";
import { COLOURS, hoverText, order, ROOT, tell } from "./wire/orders.ts";
import { Reply } from "./wire/reply.ts";

const SOON = 1100;
const IN_PLAY = 2000;
const AFTER_REFUSAL = 60_000;

/** Answers one call from an in-world table. */
export async function exchange(deps: InworldDeps, call: Call): Promise<string> {
  const reply = new Reply();
  const cursor = readCursor(call.cursor);
  const finish = (next: Cursor, callAgainIn: number): string => {
    const written = writeCursor(next);
    return reply.text(call.number, callAgainIn, written === call.cursor ? [] : [order("cursor", written)]);
  };

  const found = await findTable(deps, call, cursor);
  if (found === "wait") {
    reply.add(hoverText(ROOT, COLOURS.parchment, tableDisplays.findingTable()));
    return finish(cursor, IN_PLAY);
  }
  if ("refusal" in found) {
    reply.add(hoverText(ROOT, COLOURS.parchment, found.refusal.message));
    // The script does not pause while it has inputs left.
    reply.inputsTaken = call.inputs.length;
    return finish(cursor, AFTER_REFUSAL);
  }
  const table = await deps.tables.open(found.code);
  if (!table) throw new Error(`An object's table ${found.code} is not in the database.`);
  if (found.token) {
    reply.add(
      order("token", found.token),
      tell(call.owner.key, privateMessages.tableReady({ url: `${deps.baseUrl}t/${found.code}` })),
    );
  }
  const starting = found.token || cursor.seq === 0 || cursor.claimedAt > 0;
  const current = starting ? await resetGameOnRez(table, call) : cursor;
  if ("code" in current) return finish(cursor, IN_PLAY);
  if (call.redraw) current.shown = [];
  // Inputs wait for the next call: if this reply is lost the game is reset again, which would undo them.
  await serve(deps, { call: starting ? { ...call, inputs: [] } : call, table, reply }, current);
  return finish(current, reply.full ? SOON : nextCall(table, current));
}

/** Rezzing the table or updating its script resets the game and keeps the leaderboard. */
async function resetGameOnRez(table: LiveTable, { run }: Call): Promise<Cursor | Refusal> {
  const { seats, ownerId } = table.state;
  const reset = { type: "reset", what: "game", id: run } as const;
  const refusal = seats.length > 0 ? await table.submit({ id: ownerId, name: "" }, reset) : undefined;
  return refusal ?? { ...readCursor(""), seq: table.state.seq };
}

async function serve(
  deps: InworldDeps,
  parts: Pick<CallContext, "call" | "table" | "reply">,
  cursor: Cursor,
): Promise<void> {
  const { store, baseUrl } = deps;
  const { call, table, reply } = parts;
  const { code } = table.state;
  const { rows: leaders } = await store.leaderboards.page(code, 0, LEADERS_SHOWN);
  const context: CallContext = { ...deps, ...parts, leaders, dialogs: new Map() };
  await takeInputs(context);

  // A database restored from a backup can be behind the object.
  cursor.seq = Math.min(cursor.seq, table.state.seq);
  const news = await changesSince(store.logs, table.view(), cursor.seq);
  const avatars = await store.avatars.keysOf(
    code,
    [...news.view.players, ...table.state.seats].map(({ id }) => id),
  );
  for (const [playerId, key] of avatars) if (call.here.includes(key)) table.presence.called(playerId);

  prompt(context, cursor, avatars);
  catchUp(reply, cursor, news, {
    avatars,
    leaders,
    atlas: call.atlas,
    parts: call.parts,
    boardUrl: `${baseUrl}t/${code}/board`,
  });
}

function nextCall({ state }: LiveTable, cursor: Cursor): number {
  const now = Date.now();
  if (isHeld(cursor, now)) return Math.min(IN_PLAY, Math.max(SOON, cursor.holdUntil - now + 100));
  if (cursor.seq < state.seq) return SOON;
  if (state.seats.length === 0) return IDLE_POLL;
  const due = (dueAt(state) ?? Number.POSITIVE_INFINITY) - now;
  return Math.min(IN_PLAY, Math.max(SOON, due + 100));
}
