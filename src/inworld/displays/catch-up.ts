import type { TableEvent } from "../../game/events.ts";
import { replay } from "../../game/evolve.ts";
import type { Person } from "../../game/table.ts";
import { privateMessages } from "../../messages/en/inworld-displays.ts";
import { announcer } from "../../protocol/text/announcements.ts";
import { durationText } from "../../protocol/text/captions.ts";
import { type TableView, viewOf } from "../../protocol/view.ts";
import { tableBefore } from "../../records/table-before.ts";
import type { EventLogs } from "../../store/logs/event-logs.ts";
import { type Cursor, digestOf, NOT_SHOWN } from "../wire/cursor.ts";
import { cutTo } from "../wire/fit.ts";
import { COLOURS, type Order, order, say, tell } from "../wire/orders.ts";
import type { Reply } from "../wire/reply.ts";
import type { DisplayState } from "./display-state.ts";
import { displayOrders } from "./table-displays.ts";

/** An object that was away for longer than this many events skips the oldest. */
const LONGEST_BACKLOG = 1000;
/** How long the displays show someone's hearts at 0 before their floater goes. */
const ELIMINATION_HOLD = 1300;

export interface Changes {
  /** The table as it should be drawn now. */
  view: TableView;
  /** What led there from the cursor. */
  events: TableEvent[];
  /** Those who have since lost their seats still need their names for what they did before. */
  people: Person[];
}

export async function changesSince(logs: EventLogs, view: TableView, seq: number): Promise<Changes> {
  const from = Math.max(seq, view.seq - LONGEST_BACKLOG);
  const events = from < view.seq ? await logs.events(view.code, from, view.seq) : [];
  // A reset empties the seats without naming anyone.
  const earlier = events.some(({ type }) => type === "game_reset")
    ? await logs.events(view.code, from - LONGEST_BACKLOG, from)
    : [];
  const mentioned = new Set(events.flatMap(Object.values));
  const people = namedIn([...earlier, ...events]).filter(({ id }) => mentioned.has(id));
  return { ...(await untilElimination(logs, view, events)), people };
}

/** If someone went out and the seats were cleared between two calls, this stops before that, so that it is seen. */
async function untilElimination(
  logs: EventLogs,
  view: TableView,
  events: TableEvent[],
): Promise<Omit<Changes, "people">> {
  const elimination = events.findIndex(isElimination);
  const end = events.findIndex(
    ({ type }, index) => index > elimination && (type === "lobby_opened" || type === "game_reset"),
  );
  const clearing = events[end];
  if (elimination < 0 || !clearing || !("game" in clearing)) return { view, events };

  const game = await logs.game(view.code, clearing.type === "lobby_opened" ? clearing.game - 1 : clearing.game);
  const played = game?.started_seq ? await logs.events(view.code, game.started_seq - 1, clearing.seq - 1) : [];
  const [start] = played;
  if (start?.type !== "game_started") return { view, events };
  const past = viewOf(replay(played, tableBefore({ ...start, number: start.game, commitment: "" })), view.now);
  const players = past.players.map((player) => ({
    ...player,
    picture: view.players.find(({ id }) => id === player.id)?.picture ?? null,
  }));
  return { view: { ...past, players, locked: view.locked }, events: events.slice(0, end) };
}

/** A hold that ends too far ahead was set before the server's clock went back. */
export function isHeld({ holdUntil }: Cursor, now: number): boolean {
  return now < holdUntil && holdUntil - now <= 2 * ELIMINATION_HOLD;
}

/** Adds the displays that changed and then the announcements, and moves the cursor as far as they fitted. */
export function catchUp(
  reply: Reply,
  cursor: Cursor,
  changes: Changes,
  state: Omit<DisplayState, "view" | "shownOut">,
): void {
  const { view, events, people } = changes;
  if (isHeld(cursor, view.now)) return;
  if (cursor.game !== view.game) Object.assign(cursor, { game: view.game, shownOut: 0 });

  let complete = true;
  cursor.shown = displayOrders({ ...state, view, shownOut: cursor.shownOut }).map((display, index) => {
    const shown = cursor.shown[index] ?? NOT_SHOWN;
    const digest = digestOf(display);
    if (shown === digest || display === "" || reply.add(display)) return digest;
    complete = false;
    return shown;
  });
  if (!complete) return;

  const out = view.players.reduce((seats, { lives }, seat) => (lives === 0 ? seats | (1 << seat) : seats), 0);
  if (out !== cursor.shownOut) Object.assign(cursor, { shownOut: out, holdUntil: view.now + ELIMINATION_HOLD });

  const announce = announcer([...people, ...view.players], cutTo(100));
  for (const event of events) {
    if (!reply.add(...ordersFor(event, announce(event)?.text, state.avatars))) return;
    cursor.seq = event.seq;
    if (event.type === "displays_refreshed") {
      cursor.shown = [];
      reply.full = true;
    }
  }
}

function ordersFor(event: TableEvent, text: string | undefined, avatars: Map<string, string>): Order[] {
  if (event.type === "warned") {
    const avatar = avatars.get(event.playerId);
    const warning = privateMessages.warning({ time: durationText(event.secondsLeft) });
    return avatar ? [tell(avatar, warning)] : [];
  }
  const orders = text ? [say(text)] : [];
  if (event.type === "rolled" && event.lives === 0) orders.push(order("burst", COLOURS.peril, 25));
  if (event.type === "game_ended" && event.winnerId) orders.push(order("burst", COLOURS.gold, 80));
  if (event.type === "displays_refreshed") orders.push(order(event.what === "positions" ? "layout" : "sweep"));
  return orders;
}

function isElimination(event: TableEvent): boolean {
  return event.type === "departed" || (event.type === "rolled" && event.lives === 0);
}

function namedIn(events: TableEvent[]): Person[] {
  return events.flatMap((event): Person[] => {
    if (event.type === "game_started") return event.players;
    return "playerId" in event && "name" in event ? [{ id: event.playerId, name: event.name }] : [];
  });
}
