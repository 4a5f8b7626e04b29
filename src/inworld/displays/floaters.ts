import { terms } from "../../messages/en/captions.ts";
import { seatDisplays } from "../../messages/en/inworld-displays.ts";
import { vendettaDisplays } from "../../messages/en/inworld-vendetta.ts";
import { shortList } from "../../messages/messages.ts";
import { percentText, perilLine } from "../../protocol/text/captions.ts";
import { labelsOf, shortened } from "../../protocol/text/labels.ts";
import type { PlayerView, TableView } from "../../protocol/view.ts";
import { fitted, heartsText } from "../wire/fit.ts";
import { COLOURS, floater, type Order, order, type Vector } from "../wire/orders.ts";
import type { DisplayState } from "./display-state.ts";
import { badgeOf, colourOf, SEATS } from "./seat-displays.ts";
import { aimText, riskText, showsAsGhost } from "./vendetta-text.ts";

/** Hover text is the same size on screen from any distance, so only short lines stay clear of their neighbours. */
const LINE_CHARACTERS = 20;
/** Characters that take more bytes are mostly wider too. */
const NAME_BYTES = 32;
const SEPARATOR = " · ";
/** Left or right of the table, in places. The first seats stand in the middle. */
const COLUMNS = [0, -1, 1, -2, 2];

/** What a floater has under the name, during a game. */
const LINES: Record<TableView["rules"]["mode"], (view: TableView) => (player: PlayerView) => string[]> = {
  classic: (view) => (player) => [statusLine(view, player)],
  vendetta(view) {
    const targets = labelsOfLength(view, LINE_CHARACTERS - vendettaDisplays.aims({ name: "" }).length);
    return (player) => [holdingLine(view, player), aimText(view, player, targets)];
  },
};

export function floaterOrders({ view, shownOut, avatars, outOfRegion, floaterOffsets }: DisplayState): Order[] {
  const nameRoom = LINE_CHARACTERS - view.rules.lives - 1;
  const labels = labelsOfLength(view, nameRoom);
  const linesAbout = LINES[view.rules.mode](view);
  return SEATS.map((seat) => {
    const player = view.players[seat];
    if (!player || (player.gone && player.lives > 0)) return order("floater", seat);
    if (shownOut & (1 << seat) && !showsAsGhost(view, player)) return order("floater", seat);
    const absence = outOfRegion.has(player.id) || view.absent.includes(player.id) ? ` ${seatDisplays.absent()}` : "";
    const name = (absence ? labelsOfLength(view, nameRoom - absence.length) : labels).get(player.id);
    const lines = [
      `${name} ${heartsText(player.lives, view.rules.lives)}${absence}`,
      ...(view.phase === "lobby" ? [!view.reservedBy && perilLine(view, player.id)] : linesAbout(player)),
      view.locked && terms.gameLocked(),
    ];
    const followed = floaterOffsets ? "" : (avatars.get(player.id)?.key ?? "");
    const colour = absence && player.id !== view.perilId ? COLOURS.grey : colourOf(view, player);
    return floater(
      seat,
      followed,
      floaterOffsets?.[seat] ?? standingPlace(seat),
      colour,
      lines.filter(Boolean).join("\n"),
    );
  });
}

function labelsOfLength({ players }: TableView, characters: number): Map<string, string> {
  return labelsOf(players, (name, reserved) => fitted(shortened(name, characters - reserved), NAME_BYTES));
}

/** The status and the picks, and the odds if there is room. */
function statusLine(view: TableView, player: PlayerView): string {
  if (player.lives === 0) return seatDisplays.out();
  const status = badgeOf(view, player);
  const numbers = shortList(player.picks);
  const picks = status || !numbers ? numbers : seatDisplays.picks({ numbers });
  const odds = player.odds && view.phase !== "finished" && seatDisplays.odds({ chance: percentText(player.odds) });
  const withOdds = [status, picks, odds].filter(Boolean).join(SEPARATOR);
  return withOdds.length <= LINE_CHARACTERS ? withOdds : [status, picks].filter(Boolean).join(SEPARATOR);
}

/** The status and the risk, and what they hold if there is room: the numbers, or else how many. */
function holdingLine(view: TableView, player: PlayerView): string {
  if (player.lives === 0) return showsAsGhost(view, player) ? vendettaDisplays.ghost() : seatDisplays.out();
  const lineWith = (held: string): string =>
    [badgeOf(view, player), held, riskText(player)].filter(Boolean).join(SEPARATOR);
  const count = player.picks.length;
  const numbers = shortList(player.picks.toSorted((a, b) => a - b));
  const ways = count > 0 ? [vendettaDisplays.holds({ numbers }), numbers, vendettaDisplays.holdsMany({ count })] : [];
  return ways.map(lineWith).find((line) => line.length <= LINE_CHARACTERS) ?? lineWith("");
}

/** Two low rows on the players' side, so that the die, the root's text and the boards behind it show above them. */
function standingPlace(seat: number): Vector {
  const row = Math.floor(seat / COLUMNS.length);
  return [1.4 * (COLUMNS[seat % COLUMNS.length] ?? 0), -1.5 - 1.2 * row, 0];
}
