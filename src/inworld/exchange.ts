import { dueAt } from "../game/due.ts";
import type { LiveTable } from "../tables/live-table.ts";
import { admit, IDLE_POLL } from "./admission.ts";
import type { Call } from "./call.ts";
import { catchUp, newsSince } from "./catching-up.ts";
import { type Cursor, readCursor, writeCursor } from "./cursor.ts";
import { LEADERS_SHOWN } from "./displays.ts";
import { takeInputs } from "./inputs.ts";
import { COLOURS, hoverText, order, ROOT, tell } from "./orders.ts";
import { prompt } from "./prompts.ts";
import { Reply } from "./reply.ts";
import type { House, Visit } from "./visit.ts";

const SOON = 1100;
const IN_PLAY = 2000;
const AFTER_REFUSAL = 60_000;

/** Answers one call from an in-world table. */
export async function exchange(house: House, call: Call): Promise<string> {
  const reply = new Reply();
  const cursor = readCursor(call.cursor);
  const finish = (next: Cursor, callAgainIn: number): string => {
    const written = writeCursor(next);
    return reply.text(call.number, callAgainIn, written === call.cursor ? [] : [order("cursor", written)]);
  };

  const admission = await admit(house, call, cursor);
  if (admission === "wait") {
    reply.add(hoverText(ROOT, COLOURS.parchment, "Peril Dice is looking for its table.\nOne moment, please."));
    return finish(cursor, IN_PLAY);
  }
  if ("refusal" in admission) {
    reply.add(hoverText(ROOT, COLOURS.parchment, admission.refusal.message));
    // The script does not pause while it has inputs left.
    reply.inputsTaken = call.inputs.length;
    return finish(cursor, AFTER_REFUSAL);
  }
  const table = await house.tables.open(admission.code);
  if (!table) throw new Error(`An object's table ${admission.code} is not in the database.`);
  if (admission.token) {
    reply.add(
      order("token", admission.token),
      tell(call.owner.key, `Your table is ready. Its page is ${house.baseUrl}t/${admission.code}`),
    );
  }
  const starting = admission.token || cursor.seq === 0 || cursor.claimedAt > 0;
  const current = starting ? await afresh(table, call) : cursor;
  if (call.redraw) current.shown = [];
  // Inputs wait for the next call: if this reply is lost the table starts afresh again, which would undo them.
  await serve(house, { call: starting ? { ...call, inputs: [] } : call, table, reply }, current);
  return finish(current, reply.full ? SOON : nextCall(table, current));
}

/** Rezzing the table or updating its script resets the game and keeps the leaderboard. */
async function afresh(table: LiveTable, { run }: Call): Promise<Cursor> {
  const { seats, ownerId } = table.state;
  if (seats.length > 0) await table.submit({ id: ownerId, name: "" }, { type: "reset", what: "game", id: run });
  return { ...readCursor(""), seq: table.state.seq };
}

async function serve(house: House, parts: Pick<Visit, "call" | "table" | "reply">, cursor: Cursor): Promise<void> {
  const { store, baseUrl } = house;
  const { call, table, reply } = parts;
  const { code } = table.state;
  const { rows: leaders } = await store.leaderboards.page(code, 0, LEADERS_SHOWN);
  const visit: Visit = { ...house, ...parts, leaders, dialogs: new Map() };
  await takeInputs(visit);

  // A database restored from a backup can be behind the object.
  cursor.seq = Math.min(cursor.seq, table.state.seq);
  const news = await newsSince(store.logs, table.view(), cursor.seq);
  const avatars = await store.avatars.keysOf(
    code,
    [...news.view.players, ...table.state.seats].map(({ id }) => id),
  );
  for (const [playerId, key] of avatars) if (call.here.includes(key)) table.presence.called(playerId);

  prompt(visit, cursor, avatars);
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
  if (cursor.holdUntil > now) return Math.min(IN_PLAY, Math.max(SOON, cursor.holdUntil - now + 100));
  if (cursor.seq < state.seq) return SOON;
  if (state.seats.length === 0) return IDLE_POLL;
  const due = (dueAt(state) ?? Number.POSITIVE_INFINITY) - now;
  return Math.min(IN_PLAY, Math.max(SOON, due + 100));
}
