import { MIN_PLAYERS } from "../../game/house-rules.ts";
import { modeOf } from "../../game/modes.ts";
import { letteredLines } from "../../messages/en/inworld-furniture.ts";
import type { TableView } from "../../protocol/view.ts";
import type { DisplayState } from "../displays/display-state.ts";
import { awaitedIn } from "../displays/waiting-text.ts";
import { letters, onStrips, type Painting, TINTS } from "./faces.ts";
import { lettered } from "./font.ts";
import { boardNames } from "./names.ts";
import { PARTS } from "./parts.ts";
import { STRIP_FACES } from "./strip.ts";

const WIDTH = 2 * STRIP_FACES.length * PARTS.waiting.strips.length;

/** A sentence about some players, given what to call them. */
interface Line {
  ids?: string[];
  text(who: string): string;
  tint?: string;
}

/** Whom the table is waiting for, and for what. */
export function paintWaitingLine(state: DisplayState): Painting[] {
  const { ids = [], text, tint = TINTS.parchment } = nightLine(state) ?? lineOf(state);
  const sentence = lettered(text(whoText(state, ids, WIDTH - text("").length))).slice(0, WIDTH);
  const centred = " ".repeat(Math.floor((WIDTH - sentence.length) / 2)) + sentence;
  return onStrips("row", PARTS.waiting.strips, letters(centred, WIDTH, tint));
}

/** One name, cut to fit; two, if both fit whole; or else how many. */
function whoText({ view, avatars }: DisplayState, ids: string[], room: number): string {
  const names = boardNames(view.players, avatars, room);
  const [first = "", second = ""] = ids.map((id) => names.get(id));
  if (ids.length <= 1) return first;
  const pair = letteredLines.pair({ first, second });
  return ids.length === 2 && pair.length <= room ? pair : letteredLines.several({ count: ids.length });
}

/** What is on at the club, unless the table has business of its own. */
function nightLine({ view, night, avatars }: DisplayState): Line | undefined {
  if (!night || view.phase !== "lobby" || view.locked) return undefined;
  if (!view.reservedBy && view.players.length > 0) return undefined;
  const { champion, text } = night;
  const name = champion && boardNames([champion], avatars, WIDTH - text("").length).get(champion.id);
  return { text: () => text(name ?? ""), tint: TINTS.gold };
}

function lineOf({ view, outOfRegion }: DisplayState): Line {
  const line = view.phase === "lobby" ? lobbyLine(view) : gameLine(view);
  const awaited = view.phase === "lobby" ? (line.ids ?? []) : view.waitingFor;
  if (view.locked && (view.phase === "lobby" || awaited.length > 0)) {
    return { text: letteredLines.locked, tint: TINTS.peril };
  }
  // While others are awaited too, the scoreboard's badge says it.
  if (awaited.length === 0 || !awaited.every((id) => outOfRegion.has(id))) return line;
  return { ids: awaited, text: (who) => letteredLines.absent({ who, move: awaitedIn(view).move }), tint: TINTS.peril };
}

function lobbyLine(view: TableView): Line {
  const { players } = view;
  if (players.length === 0) return { text: letteredLines.noPlayers };
  if (players.length < MIN_PLAYERS) return { text: letteredLines.morePlayers };
  const { awaited: ids, move } = awaitedIn(view);
  if (move === "ready") return { ids, text: (who) => letteredLines.ready({ who }) };
  return ids.length > 0 ? { ids, text: (who) => letteredLines.start({ who }) } : { text: letteredLines.hostStarts };
}

function gameLine(view: TableView): Line {
  const { phase, waitingFor: ids, picksEach, status, lastRoll, lastGame, round } = view;
  if (phase === "picking")
    return { ids, text: (who) => letteredLines[modeOf(view).move]({ who, count: picksEach ?? 1 }) };
  if (phase === "rolling") {
    return { ids, text: (who) => (status.until === null ? letteredLines.roll : letteredLines.rollSoon)({ who }) };
  }
  if (phase === "finished") {
    if (!lastGame?.winnerId) return { text: letteredLines.noWinner };
    return { ids: [lastGame.winnerId], text: (who) => letteredLines.winner({ who }), tint: TINTS.gold };
  }
  if (lastRoll?.round !== round) return { text: letteredLines.nextRound };
  return { ids: [lastRoll.perilId], text: (who) => letteredLines.rolled({ who, value: lastRoll.value }) };
}
