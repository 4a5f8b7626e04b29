import type { TableEvent } from "../../game/events.ts";
import { replay } from "../../game/evolve.ts";
import type { Person } from "../../game/table.ts";
import { inLanguage } from "../../messages/current-language.ts";
import { type TableView, viewOf } from "../../protocol/view.ts";
import { tableBefore } from "../../records/table-before.ts";
import type { Store } from "../../store/store.ts";
import { nightSignOf } from "../club/night-text.ts";
import type { CallContext } from "../context.ts";
import { CHAIR_PARTS, floaterOffset, paintOrders } from "../furniture/index.ts";
import { tableLanguage } from "../languages.ts";
import { verdictOrders } from "../newcomer-prompts.ts";
import { warningOrders } from "../prompts.ts";
import { type SeatedAvatar, watchDigestOf } from "../seated-avatars.ts";
import { atlasOf, shapeFurniture } from "../setup.ts";
import type { Call } from "../wire/call.ts";
import { type Cursor, digestOf, NOT_SHOWN } from "../wire/cursor.ts";
import { COLOURS, type Order, order, say } from "../wire/orders.ts";
import { chatLines } from "./chat-lines.ts";
import type { DisplayState } from "./display-state.ts";
import { displayOrders } from "./table-displays.ts";

/** An object that was away for longer than this many events skips the oldest. */
const LONGEST_BACKLOG = 1000;
/** How long the displays show someone's hearts at 0 before their floater goes. */
const ELIMINATION_HOLD = 1300;
/** In one reply. Protocol 1's floaters say hello until they are answered, and ten can fill the table's event queue. */
const MOST_FLOATERS_REZZED = 3;
/** The leaderboard goes back to its top ten after this. */
const PAGE_KEPT_FOR = 30_000;

interface Changes {
  /** The table as it should be drawn now. */
  view: TableView;
  /** What led there from the cursor. */
  events: TableEvent[];
  /** Those who have since lost their seats still need their names for what they did before. */
  people: Person[];
}

async function changesSince(store: Store, view: TableView, seq: number): Promise<Changes> {
  const from = Math.max(seq, view.seq - LONGEST_BACKLOG);
  const events = from < view.seq ? await store.rewrites.events(view.code, from, view.seq) : [];
  // A reset empties the seats without naming anyone.
  const earlier = events.some(({ type }) => type === "game_reset")
    ? await store.rewrites.events(view.code, from - LONGEST_BACKLOG, from)
    : [];
  const mentioned = new Set(events.flatMap(Object.values));
  const people = namedIn([...earlier, ...events]).filter(({ id }) => mentioned.has(id));
  return { ...(await untilElimination(store, view, events)), people };
}

/** If someone went out and the seats were cleared between two calls, this stops before that, so that it is seen. */
async function untilElimination(store: Store, view: TableView, events: TableEvent[]): Promise<Omit<Changes, "people">> {
  const elimination = events.findIndex(isElimination);
  const end = events.findIndex(
    ({ type }, index) => index > elimination && (type === "lobby_opened" || type === "game_reset"),
  );
  const clearing = events[end];
  if (elimination < 0 || !clearing || !("game" in clearing)) return { view, events };

  const game = await store.logs.game(view.code, clearing.type === "lobby_opened" ? clearing.game - 1 : clearing.game);
  const played = game?.started_seq
    ? await store.rewrites.events(view.code, game.started_seq - 1, clearing.seq - 1)
    : [];
  const [start] = played;
  if (start?.type !== "game_started") return { view, events };
  const past = viewOf(replay(played, tableBefore({ ...start, number: start.game, commitment: "" })), view.now);
  const players = past.players.map((player) => ({
    ...player,
    picture: view.players.find(({ id }) => id === player.id)?.picture ?? null,
  }));
  return { view: { ...past, players, locked: view.locked, queue: view.queue }, events: events.slice(0, end) };
}

/** A hold that ends too far ahead was set before the server's clock went back. */
export function isHeld({ holdUntil }: Cursor, now: number): boolean {
  return now < holdUntil && holdUntil - now <= 2 * ELIMINATION_HOLD;
}

/** Adds the displays that changed and then the announcements, and moves the cursor as far as they fitted. */
export async function catchUp(context: CallContext, avatars: SeatedAvatar[]): Promise<void> {
  const { store, table, cursor, reply, call } = context;
  // A database restored from a backup can be behind the object.
  cursor.seq = Math.min(cursor.seq, table.state.seq);
  const { view, events, people } = await changesSince(store, table.view(), cursor.seq);
  if (isHeld(cursor, view.now)) return;
  if (cursor.game !== view.game) Object.assign(cursor, { game: view.game, shownOut: 0 } satisfies Partial<Cursor>);
  if (!(await showDisplays(context, view, avatars))) return;
  if (view.seq === table.state.seq) cursor.watching = watchDigestOf(avatars);

  const shownOut = view.players.reduce((seats, { lives }, seat) => (lives === 0 ? seats | (1 << seat) : seats), 0);
  if (shownOut !== cursor.shownOut) {
    Object.assign(cursor, { shownOut, holdUntil: view.now + ELIMINATION_HOLD } satisfies Partial<Cursor>);
  }

  for (const { event, text } of chatLines(events, [...people, ...view.players], tableLanguage(table))) {
    const orders = event.type === "warned" ? warningOrders(context, avatars, event) : ordersFor(event, text, call);
    if (!reply.add(...orders, ...(await verdictOrders(context, event)))) return;
    cursor.seq = event.seq;
    if (event.type === "displays_refreshed") {
      cursor.shown = [];
      if (event.what === "positions") cursor.shaped = 0;
      reply.full = true;
    }
  }
}

/** True if every display that changed fitted. */
async function showDisplays(context: CallContext, view: TableView, seated: SeatedAvatar[]): Promise<boolean> {
  const { store, baseUrl, call, cursor, furniture, club, leaders, reply } = context;
  const language = tableLanguage(context.table);
  const boardUrl = `${baseUrl}t/${view.code}/board`;
  if (furniture && !shapeFurniture(context, furniture, boardUrl)) return false;

  if (Math.abs(view.now - cursor.pagedAt) > PAGE_KEPT_FOR) cursor.page = 0;
  const named = [...view.players.map(({ id }) => id), ...leaders.map(({ playerId }) => playerId)];
  const avatars = await store.avatars.detailsOf(context.table.state, named);
  const chairOf = ({ id }: Person): number => CHAIR_PARTS.indexOf(call.sitting.get(avatars.get(id)?.key ?? "") ?? 0);
  const state: DisplayState = {
    view,
    shownOut: cursor.shownOut,
    avatars,
    outOfRegion: new Set(
      seated.filter(({ present, player }) => !present && player.lives > 0).map(({ player }) => player.id),
    ),
    leaders,
    season: club?.season,
    night: inLanguage(language, () => nightSignOf(club, view.code)),
    leaderboardPage: cursor.page,
    floaterOffsets: furniture && withFreeChairs(view.players.map(chairOf)).map(floaterOffset),
    atlas: atlasOf(call),
    parts: call.parts,
    boardUrl,
  };

  // Furniture has none of protocol 1's parts, and their blanks would only lengthen the cursor.
  const displays = inLanguage(language, () =>
    furniture ? [...paintOrders(state, furniture), ...displayOrders(state).filter(Boolean)] : displayOrders(state),
  );
  let complete = true;
  let floatersToRez = call.version === "1" ? MOST_FLOATERS_REZZED : Number.POSITIVE_INFINITY;
  cursor.shown = displays.map((display, index) => {
    const shown = cursor.shown[index] ?? NOT_SHOWN;
    const digest = digestOf(display);
    if (shown === digest || display === "") return digest;
    const mustWait = rezzesFloater(display, shown) && floatersToRez-- <= 0;
    if (!mustWait && reply.add(display)) return digest;
    complete = false;
    reply.full = true;
    return shown;
  });
  return complete;
}

/** Whether this order is for a floater, and the last one for that seat was to remove it, or there was none. */
function rezzesFloater(display: Order, shown: string): boolean {
  const removal = /^floater\|\d(?=\|)/.exec(display)?.[0];
  return removal !== undefined && (shown === NOT_SHOWN || shown === digestOf(removal));
}

/** Gives each seat that has no chair, or shares one, the free chair nearest the middle. */
function withFreeChairs(chairs: number[]): number[] {
  const fromMiddle = (chair: number): number => Math.abs(chair - (CHAIR_PARTS.length - 1) / 2);
  const free = [...CHAIR_PARTS.keys()]
    .filter((chair) => !chairs.includes(chair))
    .sort((a, b) => fromMiddle(a) - fromMiddle(b));
  return chairs.map((chair, seat) => (chair >= 0 && chairs.indexOf(chair) === seat ? chair : (free.shift() ?? 0)));
}

function ordersFor(event: TableEvent, text: string | undefined, { version }: Call): Order[] {
  const orders = text ? [say(text)] : [];
  if (event.type === "rolled" && event.lives === 0) orders.push(order("burst", COLOURS.peril, 25));
  if (event.type === "game_ended" && event.winnerId) orders.push(order("burst", COLOURS.gold, 80));
  if (event.type === "displays_refreshed" && event.what !== "positions") orders.push(order("sweep"));
  if (event.type === "displays_refreshed" && event.what === "positions" && version === "1")
    orders.push(order("layout"));
  return orders;
}

function isElimination(event: TableEvent): boolean {
  return event.type === "departed" || (event.type === "rolled" && event.lives === 0);
}

function namedIn(events: TableEvent[]): Person[] {
  return events.flatMap((event): Person[] => {
    if (event.type === "game_started") return event.players;
    return "playerId" in event && "name" in event && event.name ? [{ id: event.playerId, name: event.name }] : [];
  });
}
