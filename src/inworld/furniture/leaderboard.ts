import { seasonDisplays } from "../../messages/en/inworld-clubs.ts";
import { boardWords } from "../../messages/en/inworld-furniture.ts";
import type { DisplayState } from "../displays/display-state.ts";
import { letters, onColumns, type Paint, type Painting, TINTS } from "./faces.ts";
import { lettered } from "./font.ts";
import { boardNames } from "./names.ts";
import { PARTS } from "./parts.ts";

const ROWS = 10;
const RANK_WIDTH = 2;
/** For a name and its record together. */
const WIDTH = 2 * PARTS.leaderboard.columns.length - RANK_WIDTH;

/** The board's title is in its texture, so a season's takes the first row. */
export function paintLeaderboard(state: DisplayState): Painting[] {
  const { season, leaders } = state;
  const heading = season
    ? [letters(`  ${lettered(seasonDisplays.title({ season }))}`, RANK_WIDTH + WIDTH, TINTS.muted)]
    : [];
  const rows = leaders.length > 0 ? rowsOf(state, ROWS - heading.length) : emptyRows();
  return onColumns(PARTS.leaderboard.columns, [...heading, ...rows]);
}

/** The names have whatever room the page's longest record leaves. */
function rowsOf({ leaders, leaderboardPage, avatars }: DisplayState, count: number): Paint[][] {
  const from = (leaderboardPage % Math.ceil(leaders.length / count)) * count;
  const page = leaders.slice(from, from + count);
  const widest = (tally: "wins" | "losses"): number => Math.max(...page.map((row) => countText(row[tally]).length));
  const records = page.map(({ wins, losses }) =>
    lettered(
      boardWords.record({
        wins: countText(wins).padStart(widest("wins")),
        losses: countText(losses).padEnd(widest("losses")),
      }),
    ),
  );
  const longest = Math.max(...records.map(({ length }) => length));
  // A face has two characters and one tint, so the record starts on a face of its own.
  const recordWidth = longest + (longest % 2);
  const people = leaders.map(({ playerId, name }) => ({ id: playerId, name }));
  const names = boardNames(people, avatars, WIDTH - longest - 1);
  return page.map(({ playerId }, index) => {
    const rank = from + index + 1;
    return [
      ...letters(String(rank).padStart(RANK_WIDTH), RANK_WIDTH, rank <= 3 ? TINTS.gold : TINTS.muted),
      ...letters(names.get(playerId) ?? "", WIDTH - recordWidth, rank === 1 ? TINTS.gold : TINTS.parchment),
      ...letters(records[index]?.padStart(recordWidth) ?? "", recordWidth, TINTS.gold),
    ];
  });
}

function emptyRows(): Paint[][] {
  return [[], [], [], [], letters(`   ${lettered(boardWords.noGames())}`, RANK_WIDTH + WIDTH, TINTS.muted)];
}

/** At most four characters, and never more than the truth. */
function countText(count: number): string {
  if (count < 10_000) return String(count);
  if (count < 1_000_000) return boardWords.thousands({ count: Math.floor(count / 1000) });
  return boardWords.millions({ count: Math.min(999, Math.floor(count / 1_000_000)) });
}
