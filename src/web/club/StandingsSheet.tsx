import type { JSX } from "preact";
import { artText } from "../../messages/en/art.ts";
import { clubText, standingsText as text } from "../../messages/en/club-page.ts";
import type { ClubStandings, ClubView } from "../../protocol/schemas/clubs.ts";
import { get } from "../api.ts";
import { StatusArt } from "../art/StatusArt.tsx";
import { clubPath } from "../routes.ts";
import { clubApi, qrCodePath, useSiteUrl } from "./addresses.ts";
import { ClubName } from "./ClubName.tsx";
import { StandingsTable, seasonName } from "./StandingsTable.tsx";
import { isGone, usePolled } from "./use-polled.ts";
import "./club.css";
import "./StandingsSheet.css";

const REFRESH_SECONDS = 10;
const WALL_ROWS = 10;

interface Props {
  club: ClubView;
  /** The season under way, unless this is given. */
  season?: string | null;
  /** For a screen that nobody touches: the top rows, as large as they fit, and a QR code in place of a link. */
  wall?: boolean;
}

/** A club's standings alone, filling a frame or a screen. */
export function StandingsSheet({ club, season, wall }: Props): JSX.Element {
  const query = season ? `?${new URLSearchParams({ season })}` : "";
  const { data, error } = usePolled(
    () => get<ClubStandings>(`${clubApi(club.code)}/standings${query}`),
    [club.code, query],
    () => REFRESH_SECONDS,
  );
  const standings = isGone(error) ? undefined : data;
  return (
    <main class="club-sheet" data-wall={wall || undefined}>
      <header>
        <StatusArt kind="victory" />
        <ClubName name={club.name} documentTitle={text.documentTitle} />
        <p>{standings && seasonName(standings.season)}</p>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section aria-label={text.heading()} tabIndex={0}>
        {standings?.rows.length ? (
          <StandingsTable rows={standings.rows} most={wall ? WALL_ROWS : undefined} />
        ) : (
          <p class="club-empty">{standings ? text.empty() : error?.message}</p>
        )}
      </section>
      {wall && <WayIn code={club.code} />}
      <footer>
        <p role="status">{standings && error && clubText.outOfDate()}</p>
        {!wall && (
          <a href={clubPath(club.code)} target="_blank" rel="noreferrer">
            {text.visit()}
          </a>
        )}
      </footer>
    </main>
  );
}

function WayIn({ code }: { code: string }): JSX.Element | null {
  const site = useSiteUrl();
  if (!site) return null;
  const link = site + clubPath(code);
  return (
    <div class="club-sheet-way-in">
      <img src={qrCodePath(link)} alt={artText.qrCode()} />
      <p>{text.scan()}</p>
      <small translate={false}>{link.replace(/^https?:\/\//, "")}</small>
    </div>
  );
}
