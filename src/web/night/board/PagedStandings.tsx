import type { JSX } from "preact";
import { nightStandingsText, nightText } from "../../../messages/en/night.ts";
import type { NightView } from "../../../protocol/schemas/nights.ts";
import { PageNumber, usePage } from "../../board/pages.tsx";
import { useSize } from "../../board/use-size.ts";
import { Standings } from "../Standings.tsx";
import "./PagedStandings.css";

/** In ems, as the style sheets have them. */
const ROOM = { width: 12, heading: 2.9, row: 1.7 };
const SMALLEST_PX = 11;
const ROWS_WANTED = 10;

/** The standings, which turn their own pages. Before the start, they are who is in, the latest first. */
export function PagedStandings({ view }: { view: NightView }): JSX.Element {
  const [box, { width, height }] = useSize();
  const fontSize = Math.max(
    SMALLEST_PX,
    Math.min(width / ROOM.width, height / (ROOM.heading + ROWS_WANTED * ROOM.row)),
  );
  const pageRows = Math.max(1, Math.floor((height / fontSize - ROOM.heading) / ROOM.row + 0.01));
  const open = view.phase === "open";
  // The leaders stay in view while the rest take turns.
  const fixed = Math.min(view.tableSize, Math.floor(pageRows / 2));
  const turning = pageRows - fixed;
  // Before the start it stays put, so that whoever has just scanned the code sees their name arrive.
  const pages = open ? 1 : Math.ceil((view.standings.length - fixed) / turning);
  const page = usePage(pages);
  const ranked = open ? view.standings.toReversed() : view.standings;
  const rows = [...ranked.slice(0, fixed), ...ranked.slice(fixed + page * turning).slice(0, turning)];
  return (
    <div class="night-paged-standings" ref={box} style={{ fontSize: `${fontSize}px` }}>
      <section aria-label={nightStandingsText.heading()}>
        <header>
          <h2>{open ? nightText.entrants({ count: view.entrants }) : nightStandingsText.heading()}</h2>
          <PageNumber page={page} pages={pages} />
        </header>
        {rows.length > 0 && <Standings view={view} rows={rows} />}
      </section>
    </div>
  );
}
