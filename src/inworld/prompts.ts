import { clockSecondsOf, deadlineOf } from "../game/clock.ts";
import type { EventOf } from "../game/events.ts";
import { modeOf } from "../game/modes.ts";
import { freeNumbers } from "../game/round.ts";
import { isPlaying } from "../game/table.ts";
import { inLanguage } from "../messages/current-language.ts";
import { boardPrompts, choiceWords, waitingNotices } from "../messages/en/inworld-prompts.ts";
import { vendettaNotices } from "../messages/en/inworld-vendetta.ts";
import { may } from "../protocol/permissions.ts";
import { durationText } from "../protocol/text/captions.ts";
import { rulesText } from "../protocol/text/house-rules.ts";
import type { PlayerView, TableView } from "../protocol/view.ts";
import type { AvatarDetails } from "../store/identity/avatars.ts";
import { type CallContext, viewerFor } from "./context.ts";
import { roundKeyOf } from "./dialogs/screens/numbers.ts";
import { movePath } from "./dialogs/screens/playing.ts";
import type { ScreenPath } from "./dialogs/screens/screen.ts";
import { hauntPath } from "./dialogs/screens/vendetta.ts";
import { dialogAt } from "./dialogs/tickets.ts";
import { readerLanguage, tableLanguage, tellReader, type Words } from "./languages.ts";
import type { SeatedAvatar } from "./seated-avatars.ts";
import { shortKeyOf } from "./wire/call.ts";
import { type Order, order } from "./wire/orders.ts";

/** Longer than a call takes when the script has a full reply of dialogs to open. */
const LEAST_SECONDS_TO_ANSWER = 6;
const MOST_SECONDS_BEFORE_IDLE = 10;

interface Prompt {
  /** A prompt is sent once for as long as its occasion lasts. */
  occasion: string;
  /** It is this dialog or, for those who play on the board, this line of chat. */
  path: ScreenPath;
  text: Words;
}

/** How many dialogs must open for moves that have not been asked for yet. They go before any that follow an answer. */
export function dialogsOwed(context: CallContext, avatars: SeatedAvatar[]): number {
  const owed = unasked(context, avatars).filter(({ key }) =>
    context.call.inputs.every((input) => input?.avatar.key !== key),
  );
  return owed.filter((avatar) => usesDialogs(context, avatar)).length;
}

/** Asks each avatar for what the table wants of them: once, and again if they leave the region and return. */
export function sendPrompts(context: CallContext, avatars: SeatedAvatar[]): void {
  const { call, reply, table } = context;
  const view = table.view();
  if (context.furniture)
    for (const order of [boardOrder(view, avatars), ...wordsOrders(context, avatars)]) reply.addOnce(order);

  for (const avatar of avatars.toSorted((a, b) => Number(b.present) - Number(a.present))) {
    const prompt = promptFor(view, avatar.player);
    if (!prompt) continue;
    // The absent are asked too, in case the object is wrong about that.
    const occasion = avatar.present ? prompt.occasion : whileAbsent(prompt);
    // Someone who comes back by touching or answering gets the dialog that they asked for.
    const acting = reply.wasSent(whileAbsent(prompt)) && call.inputs.some((input) => input?.avatar.key === avatar.key);
    reply.once(occasion, () => acting || reply.wasSent(prompt.occasion) || send(context, avatar, prompt));
  }
}

/** Nobody waits for a ghost, so each is told only once in a game, after chat has said how they went out. */
export function tellGhosts(context: CallContext, avatars: SeatedAvatar[]): void {
  const { reply, table, cursor } = context;
  const view = table.view();
  for (const avatar of avatars) {
    const { key, player } = avatar;
    const path = hauntPath(view, player.id);
    if (!path || view.absent.includes(player.id)) continue;
    const occasion = `${player.id}:${path}`;
    if (cursor.seq < view.seq && !reply.wasSent(occasion) && !reply.wasSent(`${occasion}:dialog`)) continue;
    const byDialog = usesDialogs(context, avatar);
    const notice = byDialog ? vendettaNotices.ghostByDialog : vendettaNotices.ghostAtBoard;
    reply.once(occasion, () => reply.add(tellReader(table, avatar, notice)));
    reply.once(`${occasion}:dialog`, () => {
      // A dialog that they asked for is not replaced.
      if (!byDialog || player.vote || reply.screens.has(player.id)) return true;
      const dialog = dialogAt(viewerFor(context, { ...avatar, id: player.id }), key, path);
      return dialog === undefined || reply.addDialog(player.id, path[0], dialog, "follow-up");
    });
  }
}

/** The table's own delays must not cost anyone their turn, so the clocks restart for a move that is asked for late. */
export async function restartClocksIfLate(context: CallContext, avatars: SeatedAvatar[]): Promise<void> {
  const { call, reply, table } = context;
  const view = table.view();
  if (view.deadline === null || !isPlaying(view)) return;
  const secondsLeft = (view.deadline - view.now) / 1000;
  const allowed = clockSecondsOf(view);
  if (secondsLeft >= Math.min(allowed - 1, Math.max(allowed / 2, LEAST_SECONDS_TO_ANSWER))) return;

  const untaken = call.inputs.slice(reply.inputsTaken).map((input) => input?.avatar.key);
  const keptWaiting = avatars.some(({ key, player }) => untaken.includes(key) && view.waitingFor.includes(player.id));
  const askedLate = unasked(context, avatars).some(({ present }) => present);
  if (keptWaiting || askedLate) await table.submit({ id: view.ownerId, name: "" }, { type: "restart_clocks" });
}

/** Notes who has done something since the last call, since they need no warning. */
export function noteActivity({ call, cursor }: CallContext, avatars: SeatedAvatar[]): void {
  const active = [...call.busy, ...call.inputs.map((input) => input && shortKeyOf(input.avatar.key))];
  for (const { key, seat } of avatars) if (active.includes(shortKeyOf(key))) markActive(cursor.activeAt, seat);
}

/** Only for someone who is idle and whose clock is still the one that warned, with the time that is left now. */
export function warningOrders(context: CallContext, avatars: SeatedAvatar[], warning: EventOf<"warned">): Order[] {
  const { table, tables, cursor } = context;
  const avatar = avatars.find(({ player }) => player.id === warning.playerId);
  const clock = table.state.clocks.find(({ playerId }) => playerId === warning.playerId);
  if (!avatar || clock?.warnedAt !== warning.at) return [];

  const now = Date.now();
  const idleSeconds = Math.abs(now / 1000 - (cursor.activeAt[avatar.seat] ?? 0));
  if (idleSeconds < Math.min(MOST_SECONDS_BEFORE_IDLE, clockSecondsOf(table.state) / 4)) return [];
  const inLobby = table.view().lobbyClocks.find(({ playerId }) => playerId === warning.playerId);
  const deadline = inLobby?.deadline ?? deadlineOf(table.state, clock, tables.resumedAt);
  const seconds = Math.floor((deadline - now) / 1000);
  const rounded = seconds > 120 ? Math.round(seconds / 60) * 60 : seconds;
  const notice = usesDialogs(context, avatar) ? waitingNotices.dialogWarning : waitingNotices.boardWarning;
  return seconds > 0 ? [tellReader(table, avatar, () => notice({ time: durationText(rounded) }))] : [];
}

/** Those who must move and have never been asked to. */
function unasked({ table, reply }: CallContext, avatars: SeatedAvatar[]): SeatedAvatar[] {
  const view = table.view();
  return avatars.filter(({ player }) => {
    const prompt = view.phase === "lobby" ? undefined : promptFor(view, player);
    return prompt && !reply.wasSent(prompt.occasion) && !reply.wasSent(whileAbsent(prompt));
  });
}

function whileAbsent({ occasion }: Prompt): string {
  return `${occasion}:absent`;
}

function usesDialogs({ furniture }: CallContext, { wantsDialogs }: AvatarDetails): boolean {
  return !furniture || wantsDialogs;
}

/** False if the reply has no room for it yet. */
function send(context: CallContext, avatar: SeatedAvatar, { path, text }: Prompt): boolean {
  const { reply, cursor, table } = context;
  const { id } = avatar.player;
  markActive(cursor.activeAt, avatar.seat);
  if (!usesDialogs(context, avatar)) return reply.add(tellReader(table, avatar, text));
  // In the lobby, a dialog that they asked for is not replaced.
  if (reply.screens.has(id)) return table.state.phase === "lobby" || reply.screens.get(id) === path[0];
  const dialog = dialogAt(viewerFor(context, { ...avatar, id }), avatar.key, path);
  return dialog === undefined || reply.addDialog(id, path[0], dialog, "prompt");
}

function markActive(activeAt: number[], seat: number): void {
  while (activeAt.length < seat) activeAt.push(0);
  activeAt[seat] = Math.round(Date.now() / 1000);
}

function promptFor(view: TableView, { id, ready, risk }: PlayerView): Prompt | undefined {
  if (view.absent.includes(id)) return undefined;
  const move = movePath(view, id);
  if (move) {
    const ask = (): string =>
      view.phase === "picking" ? boardPrompts[modeOf(view).move]({ count: view.picksEach ?? 0 }) : boardPrompts.roll();
    const explainsRisks = view.round === 1 && view.phase === "picking" && typeof risk === "number";
    return {
      occasion: `${id}:${move}`,
      path: move,
      text: explainsRisks ? () => `${ask()} ${vendettaNotices.risks()}` : ask,
    };
  }
  if (view.phase !== "lobby" || view.locked || view.reservedBy) return undefined;
  const otherHumans = view.players.some((other) => !other.bot && other.id !== id);
  if (id === view.starterId && otherHumans && may(view, id, { type: "start" })) {
    return { occasion: `${id}:start:${view.game}`, path: ["home"], text: boardPrompts.start };
  }
  const text = (): string => boardPrompts.ready({ rules: rulesText(view.rules) });
  return ready
    ? undefined
    : { occasion: `${id}:lobby:${view.game}:${JSON.stringify(view.rules)}`, path: ["home"], text };
}

/** What the script needs to answer a touch on a number by itself. */
function boardOrder(view: TableView, avatars: SeatedAvatar[]): Order {
  const choosers = avatars.filter(({ player }) => movePath(view, player.id)?.[0] === "pick");
  if (choosers.length === 0) return order("board");
  const free = freeNumbers(view.players, view.die ?? 0);
  const keys = choosers.map(({ key }) => shortKeyOf(key));
  return order("board", roundKeyOf(view), view.picksEach ?? 0, free.join(), keys.join());
}

/** The script has room for its own answers in one language: the seated avatars', if they share one. */
function wordsOrders({ table }: CallContext, avatars: SeatedAvatar[]): Order[] {
  const [first, ...others] = new Set(avatars.map((avatar) => readerLanguage(table, avatar)));
  const blanks = { number: "{number}", left: "{left}" };
  return inLanguage(first && others.length === 0 ? first : tableLanguage(table), () =>
    Object.entries(choiceWords).map(([name, message]) => order("words", name, message(blanks))),
  );
}
