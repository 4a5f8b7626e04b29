import { MAX_PLAYERS } from "../../game/house-rules.ts";
import { statusTitles, terms } from "../../messages/en/captions.ts";
import { tableDisplays } from "../../messages/en/inworld-displays.ts";
import type { LeaderboardRow } from "../../protocol/schemas/leaderboards.ts";
import { captionOf } from "../../protocol/text/captions.ts";
import type { TableView } from "../../protocol/view.ts";
import { heartsText, LIMITS, labelsWithin } from "../wire/fit.ts";
import { COLOURS, face, hoverText, type Order, order, ROOT } from "../wire/orders.ts";
import { type Art, BLANK, cropOf } from "./atlas.ts";
import type { DisplayState } from "./display-state.ts";
import { floaterOrders, tileOrders } from "./seat-displays.ts";

const ALL_SIDES = -1;
const FRONT = 1;
export const ROWS_A_PAGE = 5;
const PAGE_TURNS_EVERY = 10_000;
export const LEADERS_SHOWN = 50;

/** Everything that the object should be showing, always in the same order, with "" for a part that it lacks. */
export function displayOrders(state: DisplayState): Order[] {
  const { view, atlas, parts, leaders } = state;
  const on = (part: string, draw: (link: number) => Order): Order => {
    const link = parts.get(part);
    return link ? draw(link) : "";
  };
  const painted = (link: number, art: Art): Order =>
    face(link, ALL_SIDES, atlas ? cropOf(atlas, art) : BLANK, atlas ? COLOURS.white : COLOURS.ink);
  const colour = view.locked ? COLOURS.peril : COLOURS.gold;
  const leaderboard = leaderboardText(leaders, Math.floor(view.now / PAGE_TURNS_EVERY));
  return [
    hoverText(ROOT, colour, rootText(state)),
    ...floaterOrders(state),
    ...tileOrders(state),
    on("status", (link) =>
      hoverText(link, colour, `${headline(view)}\n${captionOf(view, labelsWithin(view.players, 48))}`),
    ),
    on("status", (link) => painted(link, { kind: "status", status: view.status.kind })),
    on("dice", (link) => hoverText(link, COLOURS.parchment, dieText(view))),
    on("dice", (link) => painted(link, { kind: "die", sides: view.die ?? 20 })),
    on("leaderboard", (link) => hoverText(link, COLOURS.parchment, leaderboard)),
    on("leaderboard", (link) => face(link, ALL_SIDES, BLANK, COLOURS.gold)),
    on("scoreboard", (link) => face(link, ALL_SIDES, BLANK, COLOURS.ink)),
    on("screen", (link) => painted(link, { kind: "status", status: "title" })),
    on("screen", (link) => order("media", link, FRONT, state.boardUrl)),
  ];
}

/** `page` counts from 0, and wraps round. */
export function leaderboardText(leaders: LeaderboardRow[], page: number): string {
  if (leaders.length === 0) return tableDisplays.leaderboardEmpty();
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
  return [tableDisplays.leaderboard({ page: (page % pages) + 1, pages }), ...rows].join("\n");
}

/** One line a player, in as many bytes as are left. */
export function rosterText(view: TableView, bytes: number): string {
  const roomy = view.players.length <= 5;
  const lives = (count: number): string => (roomy ? heartsText(count, view.rules.lives) : `♥${count}`);
  const each = Math.floor(bytes / Math.max(1, view.players.length));
  const labels = labelsWithin(view.players, Math.min(48, each - Buffer.byteLength(`> ${lives(3)}\n`)));
  return view.players
    .map(({ id, lives: count }) => `${id === view.perilId ? ">" : ""}${labels.get(id)} ${lives(count)}`)
    .join("\n");
}

/** The root stands in for whatever is not linked, so that one prim is a playable table. */
function rootText({ view, parts }: DisplayState): string {
  const open = view.phase === "lobby" && !view.locked;
  const lines = [
    parts.has("status") && !view.locked ? tableDisplays.name() : headline(view),
    open ? tableDisplays.touchToJoin() : !parts.has("dice") && dieText(view),
  ];
  const head = lines.filter(Boolean).join("\n");
  if (parts.has(`seat${MAX_PLAYERS}`)) return head;
  return `${head}\n${rosterText(view, LIMITS.hoverText - Buffer.byteLength(head) - 1)}`.trimEnd();
}

function headline(view: TableView): string {
  return view.locked ? terms.gameLocked() : statusTitles[view.status.kind]();
}

function dieText({ die, lastRoll, round }: TableView): string {
  if (die === null) return "";
  if (!lastRoll) return tableDisplays.die({ die });
  const rolled = { die, value: lastRoll.value, rolledDie: lastRoll.die };
  return lastRoll.round === round ? tableDisplays.dieRolled(rolled) : tableDisplays.dieWithLastRoll(rolled);
}
