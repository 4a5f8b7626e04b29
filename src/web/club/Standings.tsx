import type { JSX } from "preact";
import { standingsText as text } from "../../messages/en/club-page.ts";
import type { ClubStandings, ClubView } from "../../protocol/schemas/clubs.ts";
import { get } from "../api.ts";
import { clubApi } from "./addresses.ts";
import { Pager, usePages } from "./Pager.tsx";
import { StandingsTable, seasonName } from "./StandingsTable.tsx";
import { usePolled } from "./use-polled.ts";

/** A number is a season that is over. */
export type SeasonChoice = "current" | "all" | number;

export const STANDINGS_ID = "club-standings";

const FIRST_ROWS = 10;
/** For a game so short that the page never saw it under way. */
const REFRESH_SECONDS = 30;

interface Props {
  club: ClubView;
  lastChange: unknown;
  season: SeasonChoice;
  onSeason(season: SeasonChoice): void;
  youId: string | undefined;
}

export function Standings(props: Props): JSX.Element {
  const { club, season, onSeason } = props;
  const choices: SeasonChoice[] = typeof season === "number" ? [season, "current", "all"] : ["current", "all"];
  const resolved = (choice: SeasonChoice): number | "all" => (choice === "current" ? club.season.number : choice);
  return (
    <section class="club-standings-part" aria-labelledby={STANDINGS_ID}>
      <h2 id={STANDINGS_ID} class="club-heading" tabIndex={-1}>
        {text.heading()}
      </h2>
      <div class="panel">
        <div class="club-seasons">
          {choices.map((choice) => (
            <button key={choice} type="button" aria-pressed={choice === season} onClick={() => onSeason(choice)}>
              {seasonName(resolved(choice))}
            </button>
          ))}
        </div>
        <SeasonRows key={resolved(season)} {...props} number={resolved(season)} />
      </div>
    </section>
  );
}

function SeasonRows({ club, lastChange, season, number, youId }: Props & { number: number | "all" }): JSX.Element {
  const pages = usePages(FIRST_ROWS);
  const { offset } = pages;
  const playing = [...club.games.map(({ code, game }) => code + game), club.nights[0]?.code].join();
  const { data, error } = usePolled(
    async () => ({
      ...(await get<ClubStandings>(`${clubApi(club.code)}/standings?season=${number}&offset=${offset}`)),
      offset,
    }),
    [offset, playing, lastChange],
    () => REFRESH_SECONDS,
  );
  if (!data) return <p class="club-empty">{error?.message}</p>;
  if (data.rows.length === 0 && data.offset === 0) {
    return <p class="club-empty">{typeof season === "number" ? text.emptySeason() : text.empty()}</p>;
  }
  return (
    <>
      <StandingsTable rows={data.rows} offset={data.offset} most={pages.most} youId={youId} />
      <Pager pages={pages} count={data.rows.length} next={data.next} />
      <div class="club-standings-foot">
        <p class="club-hint">{season === "current" && seasonDates(club.season)}</p>
        <a href={`${clubApi(club.code)}/standings.csv?season=${number}`} download>
          {text.download()}
        </a>
      </div>
    </>
  );
}

export function seasonDates({ beganAt, endsAt }: ClubView["season"]): string {
  return endsAt === null ? text.since({ from: new Date(beganAt) }) : text.until({ to: new Date(endsAt) });
}
