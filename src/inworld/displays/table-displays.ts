import { MAX_PLAYERS } from "../../game/house-rules.ts";
import { captions, statusTitles, terms } from "../../messages/en/captions.ts";
import { seasonDisplays } from "../../messages/en/inworld-clubs.ts";
import { tableDisplays } from "../../messages/en/inworld-displays.ts";
import { nightSigns } from "../../messages/en/inworld-nights.ts";
import { vendettaDisplays } from "../../messages/en/inworld-vendetta.ts";
import type { LeaderboardRow } from "../../protocol/schemas/leaderboards.ts";
import { captionOf, percentText, perilLine } from "../../protocol/text/captions.ts";
import { playerLabel } from "../../protocol/text/labels.ts";
import type { PlayerView, TableView } from "../../protocol/view.ts";
import { showsNoWinner, statusKindOf } from "../furniture/status.ts";
import { fitted, heartsText, LIMITS, labelsWithin } from "../wire/fit.ts";
import { COLOURS, face, hoverText, type Order, order, ROOT, type Vector } from "../wire/orders.ts";
import { type Art, BLANK, cropOf, whole } from "./atlas.ts";
import type { DisplayState } from "./display-state.ts";
import { floaterOrders } from "./floaters.ts";
import { queueText } from "./queue-text.ts";
import { tileOrders } from "./seat-displays.ts";
import { showsAsGhost, targetOf } from "./vendetta-text.ts";
import { waitingText } from "./waiting-text.ts";

const ALL_SIDES = -1;
const FRONT = 1;
export const ROWS_A_PAGE = 5;
const PAGE_TURNS_EVERY = 10_000;
const PLAIN_FORMS = [48, 32, 24, 18, 14, 11, 8].map((width) => ({ notes: 0, width }));
/** A roster takes the first of these with which it fits: how many notes follow a name, and its width in bytes. */
const ROSTER_FORMS = {
  classic: PLAIN_FORMS,
  vendetta: [
    ...[24, 14].map((width) => ({ notes: 2, width })),
    ...[24, 14, 11, 8].map((width) => ({ notes: 1, width })),
    ...PLAIN_FORMS,
  ],
};
/** Hover text does not wrap, so a longer line would run off the screen. */
const QUEUE_BYTES = 80;

/** Everything that the object should be showing, always in the same order, with "" for a part that it lacks. */
export function displayOrders(state: DisplayState): Order[] {
  const { view, atlas, parts, leaders } = state;
  const on = (part: string, draw: (link: number) => Order): Order => {
    const link = parts.get(part);
    return link ? draw(link) : "";
  };
  const painted = (link: number, art: Art, plain: Vector): Order =>
    face(link, ALL_SIDES, atlas ? cropOf(atlas, art) : BLANK, atlas ? COLOURS.white : plain);
  const colour = view.locked ? COLOURS.peril : COLOURS.gold;
  const leaderboard = leaderboardText(leaders, Math.floor(view.now / PAGE_TURNS_EVERY), state.season);
  return [
    hoverText(
      ROOT,
      colour,
      state.floaterOffsets ? linesOf(nightText(state, true), queueText(view, QUEUE_BYTES)) : rootText(state),
    ),
    ...floaterOrders(state),
    ...tileOrders(state),
    on("status", (link) => hoverText(link, colour, statusText(state))),
    on("status", (link) => painted(link, { kind: "status", status: statusKindOf(view) }, statusColour(view))),
    on("dice", (link) => hoverText(link, COLOURS.parchment, dieText(view))),
    on("dice", (link) => painted(link, { kind: "die", sides: view.die ?? 20 }, COLOURS.parchment)),
    on("leaderboard", (link) => hoverText(link, COLOURS.parchment, leaderboard)),
    on("leaderboard", (link) => face(link, ALL_SIDES, BLANK, COLOURS.gold)),
    on("scoreboard", (link) => face(link, ALL_SIDES, BLANK, COLOURS.felt)),
    // Media is drawn through its face's repeats and offsets. The two are one display, since the first undoes the second.
    on("screen", (link) =>
      [
        painted(link, { kind: "status", status: "title" }, COLOURS.wood),
        face(link, FRONT, atlas ? whole(atlas) : BLANK, COLOURS.white),
      ].join("\n"),
    ),
    on("screen", (link) => order("media", link, FRONT, state.boardUrl)),
  ];
}

/** `page` counts from 0, and wraps round. */
export function leaderboardText(leaders: LeaderboardRow[], page: number, season?: number): string {
  if (leaders.length === 0) return season ? seasonDisplays.empty({ season }) : tableDisplays.leaderboardEmpty();
  const pages = Math.ceil(leaders.length / ROWS_A_PAGE);
  const from = (page % pages) * ROWS_A_PAGE;
  const labels = labelsWithin(
    leaders.map(({ playerId, name }) => ({ id: playerId, name })),
    22,
  );
  const rows = leaders
    .slice(from, from + ROWS_A_PAGE)
    .map(({ playerId, wins, losses }, index) =>
      tableDisplays.leaderboardRow({ rank: from + index + 1, name: labels.get(playerId) ?? "", wins, losses }),
    );
  const paging = { page: (page % pages) + 1, pages };
  return linesOf(season ? seasonDisplays.heading({ ...paging, season }) : tableDisplays.leaderboard(paging), ...rows);
}

/** One line a player, in as many bytes as are left. Vendetta's aims, and then its risks, go if they do not fit. */
export function rosterText(view: TableView, bytes: number): string {
  const roomy = view.players.length <= 5;
  const lives = (player: PlayerView): string => {
    if (!roomy) return `♥${player.lives}`;
    return showsAsGhost(view, player) ? vendettaDisplays.ghost() : heartsText(player.lives, view.rules.lives);
  };
  let text = "";
  for (const { notes, width } of ROSTER_FORMS[view.rules.mode]) {
    const labels = labelsWithin(view.players, width);
    const lineOf = (player: PlayerView): string => {
      const target = labels.get(targetOf(view, player) ?? "");
      const all = [
        typeof player.risk === "number" && percentText(player.risk),
        target && vendettaDisplays.arrow({ name: target }),
      ];
      const name = `${player.id === view.perilId ? ">" : ""}${labels.get(player.id)}`;
      return [name, lives(player), ...all.slice(0, notes)].filter(Boolean).join(" ");
    };
    text = view.players.map(lineOf).join("\n");
    if (Buffer.byteLength(text) <= bytes) break;
  }
  return text;
}

/** The root stands in for whatever is not linked, so that one prim is a playable table. */
function rootText(state: DisplayState): string {
  const { view, parts } = state;
  const open = view.phase === "lobby" && !view.locked && !view.reservedBy && view.players.length < MAX_PLAYERS;
  const hasStatus = parts.has("status");
  const hasTiles = parts.has(`seat${MAX_PLAYERS}`);
  const shortestRoster = !hasTiles && rosterText(view, 0);
  const shortestWaiting = !hasStatus && waitingText(state, 0);
  const head = linesWithin(roomBeside(shortestWaiting, shortestRoster), [
    nightText(state, hasTiles || view.players.length <= 5),
    hasStatus && !view.locked ? tableDisplays.name() : headline(view),
    // Ten players leave no room for both.
    !hasStatus && !(state.night && view.phase === "lobby") && winnerText(view),
    open ? tableDisplays.touchToJoin() : !parts.has("dice") && dieText(view),
  ]);
  const forQueue = Math.min(QUEUE_BYTES, roomBeside(head, shortestWaiting, shortestRoster));
  const queue = linesWithin(forQueue, [queueText(view, forQueue)]);
  const waiting = !hasStatus && waitingText(state, roomBeside(head, shortestRoster, queue));
  return linesOf(head, waiting, !hasTiles && rosterText(view, roomBeside(head, waiting, queue)), queue);
}

/** Which of the club's tables this is, and what is on. */
function nightText({ night }: DisplayState, withName: boolean): string {
  if (!night) return "";
  const { letter, tableName, champion, text } = night;
  const table = withName ? nightSigns.tableWithName({ letter, table: tableName }) : nightSigns.table({ letter });
  return linesOf(table, text(playerLabel(champion?.name ?? "")));
}

function statusText(state: DisplayState): string {
  const { view } = state;
  const caption = captionOf(view, labelsWithin(view.players, 36));
  const head = linesWithin(roomBeside(waitingText(state, 0)), [headline(view), caption]);
  return linesOf(head, waitingText(state, roomBeside(head)));
}

function winnerText(view: TableView): string {
  const { phase, lastGame, players } = view;
  if (phase === "finished") return perilLine(view, null, labelsWithin(players, 48));
  if (phase !== "lobby" || !lastGame?.winnerName) return "";
  const name = labelsWithin(players, 24).get(lastGame.winnerId ?? "") ?? fitted(playerLabel(lastGame.winnerName), 24);
  return captions.lastWinner({ name });
}

/** For a status display that has no art. */
function statusColour(view: TableView): Vector {
  const kind = statusKindOf(view);
  if (kind === "title") return COLOURS.felt;
  return kind === "victory" || kind === "plot_twist" ? COLOURS.gold : COLOURS.peril;
}

function linesOf(...lines: (string | false)[]): string {
  return lines.filter(Boolean).join("\n");
}

/** Leaves out whole any line that does not fit after those before it. */
function linesWithin(bytes: number, lines: (string | false)[]): string {
  return lines.reduce<string>((text, line) => {
    const longer = linesOf(text, line);
    return Buffer.byteLength(longer) <= bytes ? longer : text;
  }, "");
}

/** The bytes of hover text that these lines leave for one more. */
function roomBeside(...lines: (string | false)[]): number {
  return LIMITS.hoverText - Buffer.byteLength(linesOf(...lines)) - 1;
}

function headline(view: TableView): string {
  if (view.locked) return terms.gameLocked();
  return statusTitles[showsNoWinner(view) ? "no_winner" : view.status.kind]();
}

function dieText({ die, lastRoll, round }: TableView): string {
  if (die === null) return "";
  if (!lastRoll) return tableDisplays.die({ die });
  const rolled = { die, value: lastRoll.value, rolledDie: lastRoll.die };
  return lastRoll.round === round ? tableDisplays.dieRolled(rolled) : tableDisplays.dieWithLastRoll(rolled);
}
