import type { EventOf, TableEvent } from "../../../game/events.ts";
import { type HouseRules, PRESETS, RULE_NAMES, type RuleName, sameRules } from "../../../game/house-rules.ts";
import type { Outcome } from "../../../game/table.ts";
import { terms } from "../../../messages/en/captions.ts";
import { presetNames } from "../../../messages/en/house-rules.ts";
import { lessons, noticeText as text } from "../../../messages/en/notices.ts";
import { shortList } from "../../../messages/messages.ts";
import { ruleText } from "../../../protocol/text/house-rules.ts";

/** After this, a lesson or who inherited the peril no longer describes what is on the table. */
const STALE_MS = 60_000;
/** More than the log's events can give rise to. */
const REMEMBERED_IDS = 600;

export type Lesson = Outcome | "elimination" | "haunting" | "duel";

/** What a page has said so far. */
export interface Told {
  ids: string[];
  /** The house rules as the reader last heard of them. */
  rules: HouseRules;
}

export interface Reader {
  youId: string | null;
  told: Told;
  learned: Lesson[];
  now: number;
  /** A game is under way. */
  playing: boolean;
}

export interface Notice {
  text: string;
  lesson?: Lesson;
  /** What will have been told once this has been read. */
  told: Told;
}

type Move = EventOf<"picked" | "gave" | "rolled">;

/** One thing to say. A single roll can give rise to four. */
type Item =
  | { kind: "autoplay"; event: Move }
  | { kind: "heir"; event: TableEvent; heirId: string }
  | { kind: "lesson"; event: TableEvent; lesson: Lesson }
  | { kind: "picks"; event: EventOf<"picks_replaced"> }
  | { kind: "reset"; event: EventOf<"game_reset"> }
  | { kind: "rules"; event: EventOf<"rules_set"> };

export function readingMs(sentence: string): number {
  return Math.max(4000, sentence.length * 80);
}

/** What to say next about these events, if anything. What a host did comes first, and the rest in order. */
export function nextNotice(events: TableEvent[], labels: Map<string, string>, reader: Reader): Notice | undefined {
  const { youId, told } = reader;
  const waiting = events.flatMap(itemsOf).filter((item) => isNews(item, reader));
  const ruleChanges = waiting.filter((item) => item.kind === "rules");
  const rules = ruleChanges.at(-1)?.event.rules ?? told.rules;
  const changed = ruleChanges.some(({ event }) => !sameRules(event.rules, told.rules));
  const items = waiting.filter(({ kind }) => kind !== "rules" || changed);
  const item = items.find(({ kind }) => kind === "picks" || kind === "reset" || kind === "rules") ?? items[0];
  if (!item) return undefined;

  const who = (id: string): { name: string; you: string } => ({
    name: id === youId ? text.you() : (labels.get(id) ?? terms.someone()),
    you: String(id === youId),
  });
  const notice = (sentence: string, covered: Item[] = [item]): Notice => ({
    text: sentence,
    told: {
      ids: [...told.ids, ...covered.map(idOf)].slice(-REMEMBERED_IDS),
      rules: item.kind === "rules" ? rules : told.rules,
    },
  });

  switch (item.kind) {
    case "lesson":
      return { ...notice(lessons[item.lesson]()), lesson: item.lesson };
    case "heir":
      return notice(text.inherited(who(item.heirId)));
    case "picks": {
      const { playerId, numbers, byId, targetId } = item.event;
      const change = { ...who(playerId), numbers, byYou: String(byId === youId) };
      return notice(
        targetId ? text.giftReplaced({ ...change, target: who(targetId).name }) : text.picksReplaced(change),
      );
    }
    case "reset": {
      const { reservation, byId } = item.event;
      if (reservation) return notice(text.resetByNight());
      return notice(byId ? text.resetByHost({ byYou: String(byId === youId) }) : text.resetByTable());
    }
    case "rules":
      return notice(rulesChangeText(told.rules, rules), ruleChanges);
    case "autoplay": {
      const end = items.findIndex(({ kind }) => kind !== "autoplay");
      const run = end === -1 ? items : items.slice(0, end);
      const moves = run.flatMap((other) => (other.kind === "autoplay" ? [other.event] : []));
      const ids = [...new Set(moves.map(({ playerId }) => playerId))];
      const names = ids.sort((a, b) => Number(b === youId) - Number(a === youId)).map((id) => who(id).name);
      return notice(
        autoplayText(moves, names, (id) => who(id).name),
        run,
      );
    }
  }
}

function itemsOf(event: TableEvent): Item[] {
  if (event.type === "picks_replaced") return [{ kind: "picks", event }];
  if (event.type === "game_reset") return [{ kind: "reset", event }];
  if (event.type === "rules_set") return [{ kind: "rules", event }];
  if (event.type === "departed" && event.heirId) return [{ kind: "heir", event, heirId: event.heirId }];
  if (event.type === "haunted") return [{ kind: "lesson", event, lesson: "haunting" }];
  if (event.type === "gave" && event.duel) return [{ kind: "lesson", event, lesson: "duel" }];
  if (event.type !== "picked" && event.type !== "gave" && event.type !== "rolled") return [];

  const items: Item[] = event.auto ? [{ kind: "autoplay", event }] : [];
  if (event.type !== "rolled") return items;
  if (event.lives === 0 && event.perilId) items.push({ kind: "heir", event, heirId: event.perilId });
  items.push({ kind: "lesson", event, lesson: event.outcome });
  if (event.lives === 0) items.push({ kind: "lesson", event, lesson: "elimination" });
  return items;
}

function idOf(item: Item): string {
  return `${item.event.seq} ${item.kind === "lesson" ? item.lesson : item.kind}`;
}

function isNews(item: Item, { told, learned, now, playing }: Reader): boolean {
  if (told.ids.includes(idOf(item)) || (item.kind === "lesson" && learned.includes(item.lesson))) return false;
  if (!playing && (item.kind === "heir" || (item.kind === "lesson" && item.lesson === "duel"))) return false;
  return (item.kind !== "lesson" && item.kind !== "heir") || now - item.event.at < STALE_MS;
}

function autoplayText(moves: Move[], names: string[], nameOf: (id: string) => string): string {
  const [move] = moves;
  if (move && moves.length === 1) {
    if (move.type === "gave") return text.gaveFor({ names, numbers: move.numbers, target: nameOf(move.targetId) });
    return move.type === "picked" ? text.pickedFor({ names, numbers: move.numbers }) : text.rolledFor({ names });
  }
  return text.playedFor({
    names: names.length > 2 ? [...names.slice(0, 1), text.others({ count: names.length - 1 })] : names,
  });
}

function rulesChangeText(before: HouseRules, rules: HouseRules): string {
  if (sameRules(before, rules)) return text.rulesRestored();
  const preset = PRESETS.find((candidate) => sameRules(rules, candidate.rules));
  const changed = RULE_NAMES.filter((name) => before[name] !== rules[name])
    // A preset that is named after its mode has said so already.
    .filter((name) => name !== "mode" || preset?.name !== rules.mode)
    .map((name) => changeText(name, rules));
  const changes = shortList(changed);
  if (!preset) return text.rulesChanged({ changes });
  const name = presetNames[preset.name]();
  return changes ? text.presetChosen({ preset: name, changes }) : text.presetAlone({ preset: name });
}

/** A time-out's summary makes sense only after the turn's length, and the default mode has none. */
function changeText(name: RuleName, rules: HouseRules): string {
  return name === "onTimeout" || name === "mode" ? text[name](rules) : ruleText(name, "summary", rules);
}
