import { MIN_PLAYERS } from "../game/house-rules.ts";
import { inLanguage } from "../messages/current-language.ts";
import { tableDisplays } from "../messages/en/inworld-displays.ts";
import { ownerNotices } from "../messages/en/inworld-owner.ts";
import { languageAmong } from "../messages/languages.ts";
import type { Refusal } from "../protocol/refusal.ts";
import type { NightView } from "../protocol/schemas/nights.ts";
import type { LiveTable } from "../tables/live/live-table.ts";
import { newcomersAt } from "../tables/live/people.ts";
import { TABLE_CLOSED } from "../tables/moderation-refusals.ts";
import { checkInWithClub, clubStateOf } from "./club/club-state.ts";
import { offerReturnToAbsent, tellNightNews, unseatThosePlayingElsewhere } from "./club/night-news.ts";
import { readConfig } from "./config.ts";
import type { CallContext, InworldDeps } from "./context.ts";
import { catchUp, isHeld } from "./displays/catch-up.ts";
import { findTable, IDLE_POLL } from "./find-table.ts";
import { takeInputs } from "./inputs/inputs.ts";
import { seatSitters } from "./inputs/touches.ts";
import { readerIn, tableLanguage, type Words, wordsOf } from "./languages.ts";
import { leadersFor } from "./leaders.ts";
import { askHostsToLetIn } from "./newcomer-prompts.ts";
import { dialogsOwed, noteActivity, restartClocksIfLate, sendPrompts, tellGhosts } from "./prompts.ts";
import { askForPictures, seatedAvatars } from "./seated-avatars.ts";
import { checkSetup, furnitureOf } from "./setup.ts";
import { watchAvatars } from "./watched-avatars.ts";
import type { Call } from "./wire/call.ts";
import { type Cursor, readCursor, writeCursor } from "./wire/cursor.ts";
import { COLOURS, hoverText, order, ROOT, tellLink } from "./wire/orders.ts";
import { Reply } from "./wire/reply.ts";

/** By protocol: the pause before the next call when there is more to send, and in play. A newer script paces itself. */
const PAUSES = { 1: { soon: 1100, inPlay: 2000 }, 2: { soon: 200, inPlay: 1500 } };
const WHILE_CLAIMING = 2000;
/** While a host may start a night at any moment. */
const AWAITING_HOST = 3000;
const AFTER_REFUSAL = 60_000;

/** Answers one call from an in-world table. */
export async function exchange(deps: InworldDeps, call: Call): Promise<string> {
  const given = readCursor(call.cursor);
  const found = await findTable(deps, call, given);
  if (found === "wait") return notice(call, given, tableDisplays.findingTable, WHILE_CLAIMING);
  // The script does not pause while it has inputs left, so they count as taken.
  if ("refusal" in found) return notice(call, given, wordsOf(found.refusal), AFTER_REFUSAL, call.inputs.length);

  const table = await deps.tables.open(found.code);
  if (!table && (await deps.tables.isClosed(found.code))) {
    return notice(call, given, wordsOf(TABLE_CLOSED), AFTER_REFUSAL, call.inputs.length);
  }
  if (!table) throw new Error(`An object's table ${found.code} is not in the database.`);
  await checkInWithClub(deps, table);
  deps.callsFor(table.state.ownerId);
  const starting = found.token || given.seq === 0 || given.claimedAt > 0;
  const cursor = starting ? await resetGameOnRez(table, call) : given;
  if ("code" in cursor) return notice(call, given, wordsOf(cursor), WHILE_CLAIMING);
  if (call.redraw) Object.assign(cursor, { shown: [], shaped: 0 } satisfies Partial<Cursor>);

  const reply = new Reply(call, cursor.sent);
  if (found.token) {
    const url = `${deps.baseUrl}t/${found.code}`;
    const ready = inLanguage(tableLanguage(table), () => ownerNotices.tableReady({ url }));
    reply.add(order("token", found.token), tellLink(call.owner.key, ready));
  }
  const config = readConfig(call.config);
  const club = await clubStateOf(deps, table);
  const leaders = await leadersFor(deps.store, found.code, club);
  const newcomers = await newcomersAt(deps.store.players, table.state);
  const furniture = furnitureOf(call, config);
  // Inputs wait for the next call: if this reply is lost the game is reset again, which would undo them.
  const current = starting ? { ...call, inputs: [], sitting: new Map() } : call;
  const context = { ...deps, call: current, cursor, config, furniture, table, club, leaders, newcomers, reply };
  await serve(context);

  const more = reply.full || reply.inputsTaken < call.inputs.length;
  return finish(call, reply, { ...cursor, sent: reply.sent }, more ? PAUSES[call.version].soon : nextCall(context));
}

/** The steps are in order of urgency, since each takes room in the reply. */
async function serve(context: CallContext): Promise<void> {
  await takeInputs(context, context.reply.mostDialogs - dialogsOwed(context, await seatedAvatars(context)));
  await unseatThosePlayingElsewhere(context);
  await seatSitters(context);
  await tellNightNews(context);

  const avatars = await seatedAvatars(context);
  noteActivity(context, avatars);
  await restartClocksIfLate(context, avatars);
  await watchAvatars(context, avatars);
  sendPrompts(context, avatars);
  offerReturnToAbsent(context, avatars);
  await askHostsToLetIn(context);
  checkSetup(context);
  askForPictures(context, avatars);
  await catchUp(context, avatars);
  tellGhosts(context, avatars);
}

/** Rezzing the table or updating its script resets the game and keeps the leaderboard. A night's game goes on. */
async function resetGameOnRez(table: LiveTable, { run }: Call): Promise<Cursor | Refusal> {
  const { seats, ownerId, reservedBy } = table.state;
  const reset = { type: "reset", what: "game", id: run } as const;
  const refusal = seats.length > 0 && !reservedBy ? await table.submit({ id: ownerId, name: "" }, reset) : undefined;
  return refusal ?? { ...readCursor(""), seq: table.state.seq };
}

/** A reply that only shows a text over the object, in its owner's language. */
function notice(call: Call, cursor: Cursor, words: Words, callAgainIn: number, inputsTaken = 0): string {
  const reply = new Reply(call, []);
  const text = inLanguage(languageAmong([readerIn(call, call.owner.key).language]), words);
  reply.add(hoverText(ROOT, COLOURS.parchment, text));
  reply.inputsTaken = inputsTaken;
  return finish(call, reply, cursor, callAgainIn);
}

function finish(call: Call, reply: Reply, cursor: Cursor, callAgainIn: number): string {
  const written = writeCursor(cursor);
  return reply.text(call.number, callAgainIn, written === call.cursor ? [] : [order("cursor", written)]);
}

function nextCall({ call, table: { state, due }, club, cursor }: CallContext): number {
  const { soon, inPlay } = PAUSES[call.version];
  const now = Date.now();
  const justAfter = (time: number): number => Math.min(inPlay, Math.max(soon, time - now + 100));
  if (isHeld(cursor, now)) return justAfter(cursor.holdUntil);
  if (cursor.seq < state.seq) return soon;
  if (state.seats.length > 0 || state.reservedBy) return justAfter(due ?? Number.POSITIVE_INFINITY);
  return club?.night ? pauseBefore(club.night, inPlay) : IDLE_POLL;
}

/** A deal starts its games at once, so an empty table must not be slow to find that it has one. */
function pauseBefore({ phase, entrants, dealAt, now }: NightView, inPlay: number): number {
  if (phase !== "open" || (dealAt !== null && dealAt - now < IDLE_POLL)) return inPlay;
  return entrants >= MIN_PLAYERS && dealAt === null ? AWAITING_HOST : IDLE_POLL;
}
