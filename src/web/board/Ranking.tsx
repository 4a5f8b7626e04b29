import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { boardText } from "../../messages/en/board-page.ts";
import type { TableView } from "../../protocol/view.ts";
import { Leaderboard } from "../table/display/Leaderboard.tsx";
import { useLeaderboard } from "../table/use-leaderboard.ts";
import { fitRanking } from "./fit.ts";
import { useSize } from "./use-size.ts";
import "./Ranking.css";

const PAGE_MS = 8000;

/** The leaderboard, which turns its own pages as nobody is there to scroll it. */
export function Ranking({ view, live }: { view: TableView; live: boolean }): JSX.Element {
  const { rows } = useLeaderboard(view.code, view.leaderboardSeq, live);
  const [box, size] = useSize();
  const { fontSize, pageRows, narrow } = fitRanking(size);
  const pages = Math.max(1, Math.ceil((rows?.length ?? 0) / pageRows));
  const [turned, setTurned] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurned((page) => (page + 1) % pages), PAGE_MS);
    return () => clearInterval(timer);
  }, [pages]);

  const page = turned % pages;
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
      {pages > 1 && (
        <p class="wall-page">
          {boardText.page({ page: page + 1, pages, hidden: (text) => <span class="sr-only">{text}</span> })}
        </p>
      )}
    </div>
  );
}
