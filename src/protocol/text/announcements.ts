import type { EventOf, TableEvent } from "../../game/events.ts";
import type { Person } from "../../game/table.ts";
import {
  announcements,
  departures,
  leaderboardChanges,
  refreshes,
  unqueuings,
  unseatings,
  variants,
  vendettaLines,
} from "../../messages/en/announcements.ts";
import { terms } from "../../messages/en/captions.ts";
import { languageName } from "../../messages/languages.ts";
import { durationText } from "./captions.ts";
import { rulesText } from "./house-rules.ts";
import { type Cut, labelsOf } from "./labels.ts";
import { tableLabel } from "./table-name.ts";

export type Tone = "plain" | "quiet" | "danger" | "twist" | "triumph";

export interface Line {
  seq: number;
  text: string;
  tone: Tone;
}

/** Gives the `name` value of a message. */
type Named = (id: string | null) => { name: string };

/** Gives each event's line in the log, when called with them in order. It learns names as it goes, from `seated` on. */
export function announcer(seated: Person[], cut?: Cut): (event: TableEvent) => Line | null {
  const people = new Map(seated.map(({ id, name }) => [id, { id, name }]));
  const keptForFirstGame = new Set(people.keys());

  return (event) => {
    if (event.type === "game_started") {
      for (const id of people.keys()) if (!keptForFirstGame.has(id)) people.delete(id);
      for (const { id, name } of event.players) people.set(id, { id, name });
      keptForFirstGame.clear();
    }
    if ("playerId" in event && "name" in event && event.name !== undefined) {
      people.set(event.playerId, { id: event.playerId, name: event.name });
    }

    const labels = labelsOf([...people.values()], cut);
    const [tone, ...sentences] = announce(event, (id) => ({ name: labels.get(id ?? "") ?? terms.someone() }));
    return tone ? { seq: event.seq, tone, text: sentences.join(" ") } : null;
  };
}

function announce(event: TableEvent, named: Named): [tone: Tone, ...sentences: string[]] | [] {
  const player = named("playerId" in event ? event.playerId : null);
  switch (event.type) {
    case "table_opened":
      return ["quiet", announcements.tableOpened()];
    case "joined":
      return ["plain", oneOf(event.bot ? variants.botJoined : variants.joined, event)(player)];
    case "unseated":
      return ["plain", (event.gaveWay ? announcements.gaveWay : unseatings[event.reason])(player)];
    case "queued":
      return event.pending ? ["quiet", announcements.asked()] : ["plain", announcements.queued(player)];
    case "unqueued":
      if (!event.pending) return ["plain", unqueuings[event.reason](player)];
      return ["quiet", event.reason === "kicked" ? announcements.turnedAway() : announcements.stoppedWaiting()];
    case "approval_set":
      return ["plain", event.required ? announcements.approvalOn() : announcements.approvalOff()];
    case "admission_set":
      return event.admitted ? ["plain", announcements.admitted(player)] : [];
    case "readied":
      return ["quiet", event.ready ? announcements.ready(player) : announcements.notReady(player)];
    case "rules_set":
      return ["plain", announcements.rulesSet({ rules: rulesText(event.rules) })];
    case "game_started":
      return ["danger", oneOf(variants.started, event)(), announcements.firstPeril(named(event.perilId))];
    case "round_opened":
      return ["quiet", announcements.roundOpened(event)];
    case "picked":
      if (event.auto) return ["plain", announcements.pickedByTable({ ...player, numbers: event.numbers })];
      return ["quiet", announcements.picked({ ...player, numbers: event.numbers })];
    case "gave":
      return announceGift(event, { ...player, target: named(event.targetId).name, numbers: event.numbers });
    case "voted":
      return ["quiet", vendettaLines.voted({ ...player, target: named(event.targetId).name })];
    case "haunted":
      return ["twist", vendettaLines.haunted({ ...player, number: event.number })];
    case "rolled":
      return [event.outcome === "plot_twist" ? "twist" : "danger", ...announceRoll(event, named)];
    case "departed":
      return ["danger", departures[event.reason](player), ...announceHeir(event.heirId, named)];
    case "game_ended":
      if (event.winnerId === null) return ["danger", announcements.noWinner()];
      return [
        "triumph",
        (event.byDefault ? announcements.wonByDefault : oneOf(variants.won, event))(named(event.winnerId)),
      ];
    case "game_reset":
      if (event.reservation) return ["plain", announcements.resetByNight()];
      return ["plain", event.byId ? announcements.resetByHost() : announcements.resetByTable()];
    case "warned":
      return ["plain", announcements.warned({ ...player, time: durationText(event.secondsLeft) })];
    case "picks_replaced":
      if (event.targetId) {
        const target = named(event.targetId).name;
        return ["twist", vendettaLines.giftReplaced({ ...player, target, numbers: event.numbers })];
      }
      return ["twist", announcements.picksReplaced({ ...player, numbers: event.numbers })];
    case "lock_set":
      return event.locked ? ["danger", announcements.locked()] : ["plain", announcements.unlocked()];
    case "clocks_restarted":
      return ["quiet", announcements.clocksRestarted()];
    case "odds_set":
      return ["plain", event.hidden ? announcements.oddsHidden() : announcements.oddsShown()];
    case "reactions_set":
      return ["plain", event.allowed ? announcements.reactionsOn() : announcements.reactionsOff()];
    case "language_set":
      return ["plain", announcements.languageSet({ language: languageName(event.language) })];
    case "table_renamed":
      return ["plain", announcements.tableRenamed({ name: tableLabel(event.name) })];
    case "ban_set":
      return ["plain", event.banned ? announcements.banned(player) : announcements.unbanned(player)];
    case "cohost_set":
      return ["plain", event.cohost ? announcements.cohostAdded(player) : announcements.cohostRemoved(player)];
    case "picture_removed":
      return ["quiet", announcements.pictureRemoved(player)];
    case "leaderboard_changed":
      return ["plain", leaderboardChanges[event.how]()];
    case "leaderboard_edited":
      return event.how === "removed" ? ["plain", leaderboardChanges.removed()] : [];
    case "displays_refreshed":
      return ["quiet", refreshes[event.what]()];
    case "profile_changed":
    case "profile_removed":
    case "status_ended":
    case "lobby_opened":
    case "club_set":
    case "owner_set":
    case "seats_reserved":
    case "seats_released":
    case "came_back":
    case "clock_set_back":
      return [];
  }
  // A page that is older than its server may meet an event that it does not know.
  event satisfies never;
  return [];
}

function announceGift(
  { auto, duel }: EventOf<"gave">,
  gift: { name: string; target: string; numbers: number[] },
): [Tone, string] {
  if (duel) return ["quiet", vendettaLines.dealt(gift)];
  return auto ? ["plain", vendettaLines.gaveByTable(gift)] : ["quiet", vendettaLines.gave(gift)];
}

/** Names whoever put the number where it was, if anyone did. */
function announceOutcome(roll: EventOf<"rolled">, named: Named): string {
  const { outcome, giverId, haunted } = roll;
  const values = { outcome, ...named(outcome === "plot_twist" ? roll.perilId : roll.playerId) };
  if (giverId) return vendettaLines.giftRolled({ ...values, giver: named(giverId).name });
  return haunted ? vendettaLines.hauntingRolled(values) : oneOf(variants[outcome], roll)();
}

function announceRoll(roll: EventOf<"rolled">, named: Named): string[] {
  const values = { ...roll, ...named(roll.playerId) };
  const rolled = [
    roll.auto ? announcements.rolledByTable(values) : announcements.rolled(values),
    announceOutcome(roll, named),
  ];
  if (roll.outcome === "plot_twist") return [...rolled, announcements.nowInPeril(named(roll.perilId))];
  if (roll.lives > 0) return [...rolled, announcements.livesLeft(values)];
  return [...rolled, oneOf(variants.eliminated, roll)(values), ...announceHeir(roll.perilId, named)];
}

function announceHeir(heirId: string | null, named: Named): string[] {
  return heirId ? [announcements.inheritsPeril(named(heirId))] : [];
}

/** Chosen by a hash of the event's number, so that every display uses the same words. */
function oneOf<Message>(group: { a: Message } & Record<string, Message>, { seq }: TableEvent): Message {
  const choices = Object.values(group);
  return choices[(Math.imul(seq, 0x9e3779b1) >>> 16) % choices.length] ?? group.a;
}
