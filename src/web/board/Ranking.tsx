import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { TableView } from "../../protocol/view.ts";
import { Leaderboard } from "../table/display/Leaderboard.tsx";
import { useLeaderboard } from "../table/use-leaderboard.ts";
import { fitRanking } from "./fit.ts";
import { PageNumber, usePage } from "./pages.tsx";
import { useSize } from "./use-size.ts";
import "./Ranking.css";

/** The leaderboard, which turns its own pages as nobody is there to scroll it. */
export function Ranking({ view, live }: { view: TableView; live: boolean }): JSX.Element {
  const { rows } = useLeaderboard(view.code, view.leaderboardSeq, live);
  const [box, size] = useSize();
  const { fontSize, pageRows, narrow } = fitRanking(size);
  const pages = Math.max(1, Math.ceil((rows?.length ?? 0) / pageRows));
  const page = usePage(pages);
  const above = page * pageRows;
  const shown = useMemo(() => rows?.slice(above, above + pageRows) ?? null, [rows, above, pageRows]);
  return (
    <div
      class="wall-ranking"
      ref={box}
      data-narrow={narrow || undefined}
      style={{ fontSize: `${fontSize}px`, counterReset: `rank ${above}` }}
    >
      <Leaderboard rows={shown} among={rows} />
      <PageNumber page={page} pages={pages} />
    </div>
  );
}
