import type { Command } from "../../game/commands.ts";
import { MAX_PLAYERS } from "../../game/house-rules.ts";
import { freeNumbers, pickAtRandom } from "../../game/round.ts";
import { isHost, isPending, isQueued } from "../../game/seats.ts";
import { isPlaying } from "../../game/table.ts";
import { approvalDialogs } from "../../messages/en/inworld-dialogs.ts";
import { nightNews } from "../../messages/en/inworld-nights.ts";
import { boardPrompts } from "../../messages/en/inworld-prompts.ts";
import { whyNot } from "../../protocol/permissions.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import { explain } from "../../protocol/text/rule-refusals.ts";
import type { AvatarPlayer } from "../../store/identity/avatars.ts";
import { playsElsewhere } from "../club/night-news.ts";
import { ownText } from "../club/night-text.ts";
import { type CallContext, viewerFor } from "../context.ts";
import { isAskedToEnter } from "../dialogs/screens/night.ts";
import { roundKeyOf } from "../dialogs/screens/numbers.ts";
import { movePath, seatIn } from "../dialogs/screens/playing.ts";
import { stampOf } from "../dialogs/screens/screen.ts";
import { touchedAt } from "../furniture/index.ts";
import { type Words, wordsOf } from "../languages.ts";
import { avatarsAmong } from "../watched-avatars.ts";
import { type InputOf, shortKeyOf } from "../wire/call.ts";
import { type Action, type Response, sending, submit } from "./action.ts";
import { touchInVendetta } from "./vendetta-touches.ts";

const NOTHING: Action = { run: async () => ({}) };

export function touch(context: CallContext, player: AvatarPlayer, input: InputOf<"touch">): Action {
  const { id, part, face } = input;
  const { furniture, table, cursor } = context;
  const view = table.view();
  const { game, round } = view;
  const seat = seatIn(view, player.id);
  const send = (command: Command): Action => sending(context, player, command, id);

  const control = furniture && touchedAt(part, face, view);
  if (control !== "menu" && control !== "leaderboard" && needsNightMenu(context, player)) return opening("night");

  const aiming = furniture && view.rules.mode === "vendetta" && touchInVendetta(context, player, input);
  if (aiming) return aiming;

  switch (control) {
    case "pick_for_me":
      return send({ type: "pick", numbers: completedAtRandom(context, player), game, round });
    case "roll":
      return send({ type: "roll", game, round });
    case "start":
      return send({ type: "start", game });
    case "ready":
      return seat ? send({ type: "ready", ready: !seat.ready, game }) : joinReady(context, player, id);
    case "menu":
      return opening("home");
    case "leaderboard":
      cursor.page++;
      cursor.pagedAt = view.now;
      return NOTHING;
    case "number":
      return seat ? { run: async () => whyNoChoice(context, player) } : askingForSeat(context, player, id);
    default:
      return touchTable(context, player, id);
  }
}

export function choose(context: CallContext, player: AvatarPlayer, { id, ticket, numbers }: InputOf<"choice">): Action {
  const view = context.table.view();
  // No game is number 0, so the rules refuse a choice from an earlier round as stale.
  const game = ticket === roundKeyOf(view) ? view.game : 0;
  return sending(context, player, { type: "pick", numbers: numbers.toSorted((a, b) => a - b), game }, id);
}

export function sit(context: CallContext, player: AvatarPlayer, id: string): Action {
  const { club, table } = context;
  const view = table.view();
  if (seatIn(view, player.id) && !view.absent.includes(player.id)) return NOTHING;
  const asked = isAskedToEnter(viewerFor(context, player));
  const night = club?.night;
  if (night && needsNightMenu(context, player)) {
    const message = (): string => ownText(club, night, view, player.id);
    return asked ? opening("night") : { run: async () => ({ message }) };
  }
  return {
    async run() {
      const { message } = await askForSeat(context, player, id);
      return { message: asked ? () => [message?.(), nightNews.offer()].filter(Boolean).join("\n") : message };
    },
  };
}

/** Standing up gives up a place in the queue, or a seat in the lobby. */
export function stand(context: CallContext, player: AvatarPlayer, id: string): Action {
  const view = context.table.view();
  const leaves = isQueued(view, player.id) || (view.phase === "lobby" && seatIn(view, player.id));
  return leaves
    ? { run: () => submit(context, player, { type: "leave", ...stampOf(view) }, id).then(() => ({})) }
    : NOTHING;
}

/** In a lobby, asks for a seat for whoever is sitting. It is once a game, so that they can still leave by the menu. */
export async function seatSitters(context: CallContext): Promise<void> {
  const { call, table, store, reply } = context;
  const { code, phase, game, locked, reservedBy, queue } = table.state;
  const queued = await avatarsAmong(context, queue);
  // The object reports at most one avatar for each chair, unless it is forged.
  for (const key of [...call.sitting.keys()].slice(0, MAX_PLAYERS)) {
    const occasion = `sitting:${phase === "lobby" ? game : game + 1}:${key}`;
    const asked = reply.wasSent(occasion) || queued.some((avatar) => avatar.key === key);
    if (!asked && (phase !== "lobby" || locked || reservedBy)) continue;
    const player = asked ? undefined : await store.avatars.find(code, key);
    if (player && playsElsewhere(context, player.id)) continue;
    if (player && !seatIn(table.view(), player.id))
      await submit(context, player, { type: "queue", game }, `sat-${game}`);
    reply.once(occasion, () => true);
  }
}

/** The night leaves them nothing to do at this table, so what they need is its menu. */
function needsNightMenu(context: CallContext, { id }: AvatarPlayer): boolean {
  const view = context.table.view();
  if (!context.club?.night) return false;
  const playsHere = isPlaying(view) && seatIn(view, id) !== undefined;
  if (playsHere) return view.absent.includes(id);
  return view.reservedBy !== null || playsElsewhere(context, id);
}

function opening(screen: string): Action {
  return { opensDialog: true, run: async () => ({ path: [screen] }) };
}

/** Seats them if there is room, and otherwise tells them their place in the queue. */
async function askForSeat(
  context: CallContext,
  player: AvatarPlayer,
  id: string,
): Promise<{ refusal?: Refusal; message?: Words }> {
  const refusal = await submit(context, player, { type: "queue" }, id);
  if (isPending(context.table.state, player.id)) return { message: approvalDialogs.waiting };
  const { queue, phase } = context.table.state;
  const place = queue.findIndex((person) => person.id === player.id) + 1;
  return place > 0
    ? { message: () => boardPrompts.queued({ place, phase }) }
    : { refusal, message: refusal && wordsOf(refusal) };
}

function askingForSeat(context: CallContext, player: AvatarPlayer, id: string): Action {
  return { run: () => askForSeat(context, player, id) };
}

function joinReady(context: CallContext, player: AvatarPlayer, id: string): Action {
  return {
    async run() {
      const { message } = await askForSeat(context, player, `${id}-join`);
      return message ? { message } : sending(context, player, { type: "ready", ready: true }, id).run();
    },
  };
}

/** A touch on no control. A host is asked before being seated, and so is anyone who may have come for a night. */
function touchTable(context: CallContext, player: AvatarPlayer, id: string): Action {
  const view = context.table.view();
  const usesDialogs = !context.furniture || player.wantsDialogs;
  if (seatIn(view, player.id) || isQueued(view, player.id) || isHost(view, player.id)) {
    return { opensDialog: true, run: async () => ({ path: (usesDialogs && movePath(view, player.id)) || ["home"] }) };
  }
  if (isAskedToEnter(viewerFor(context, player))) return opening("home");
  return {
    opensDialog: usesDialogs,
    async run() {
      const { refusal, message } = await askForSeat(context, player, id);
      const barred = refusal?.code === "banned" || refusal?.code === "locked";
      return { message, path: usesDialogs && !barred ? ["home"] : undefined };
    },
  };
}

/** The numbers that they have touched, and the rest by chance, sparing those that others have touched if it can. */
function completedAtRandom({ call, table }: CallContext, { key }: AvatarPlayer): number[] {
  const { players, die, picksEach } = table.view();
  const free = freeNumbers(players, die ?? 0);
  const touched = [...call.choosing.values()].flat();
  const shuffled = (numbers: number[]): number[] => pickAtRandom(numbers, numbers.length, Math.random);
  const preferred = [
    ...free.filter((number) => call.choosing.get(shortKeyOf(key))?.includes(number)),
    ...shuffled(free.filter((number) => !touched.includes(number))),
    ...shuffled(free),
  ];
  return [...new Set(preferred)].slice(0, picksEach ?? 0).sort((a, b) => a - b);
}

/** The object reports a touch on a number only when that avatar has no choice open. */
function whyNoChoice({ table }: CallContext, player: AvatarPlayer): Response {
  const refusal = whyNot(table.view(), player.id, { type: "pick", numbers: [] });
  // Their turn has begun since the last call, and this reply opens the board and prompts them.
  return refusal && refusal.reason !== "wrong_count" ? { message: wordsOf(explain(refusal)) } : {};
}
