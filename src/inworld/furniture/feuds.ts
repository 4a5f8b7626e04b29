import { isPlaying } from "../../game/table.ts";
import { isDuel } from "../../game/vendetta.ts";
import { feudWords } from "../../messages/en/inworld-vendetta.ts";
import type { PlayerView, TableView } from "../../protocol/view.ts";
import type { DisplayState } from "../displays/display-state.ts";
import { showsAsGhost, targetOf } from "../displays/vendetta-text.ts";
import { letters, onColumns, type Painting, TINTS } from "./faces.ts";
import { lettered } from "./font.ts";
import { boardNames } from "./names.ts";
import { PARTS } from "./parts.ts";
import { portraitOf, SEAT_TINTS } from "./scoreboard.ts";

const { columns } = PARTS.leaderboard;
/** After the portrait. */
const WIDTH = 2 * (columns.length - 1);
const VERB_WIDTH = 8;

export const TARGET_COLUMNS = columns.slice(1 + VERB_WIDTH / 2);

/** The scoreboard has no room for who aims at whom, so for the length of a Vendetta game the leaderboard makes way. */
export function showsFeuds(view: TableView): boolean {
  return view.rules.mode === "vendetta" && isPlaying(view);
}

/** Each row continues the scoreboard's. */
export function paintFeuds({ view, avatars }: DisplayState): Painting[] {
  const { players } = view;
  const names = boardNames(players, avatars, WIDTH - VERB_WIDTH);
  const rows = players.map((player, seat) => {
    const ghost = showsAsGhost(view, player);
    if (player.lives === 0 && !ghost) return [];
    const portrait = portraitOf(player, ghost ? TINTS.ghost : TINTS.none);
    const targetId = targetOf(view, player);
    if (!targetId) return [portrait, ...letters(lettered(idleWords(view, player)), WIDTH, TINTS.grey)];
    const verb = lettered(ghost ? feudWords.haunts() : feudWords.aims());
    const targetTint = SEAT_TINTS[players.findIndex(({ id }) => id === targetId)];
    return [
      portrait,
      ...letters(verb, VERB_WIDTH, (ghost ? TINTS.ghost : SEAT_TINTS[seat]) ?? TINTS.none),
      ...letters(names.get(targetId) ?? "", WIDTH - VERB_WIDTH, targetTint ?? TINTS.none),
    ];
  });
  return onColumns(columns, rows);
}

function idleWords(view: TableView, { lives }: PlayerView): string {
  if (lives === 0) return feudWords.ghost();
  return isDuel({ seats: view.players }) ? feudWords.duels() : feudWords.toGive();
}
