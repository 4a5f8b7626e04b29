import type { ComponentChildren, JSX } from "preact";
import type { Person } from "../../game/table.ts";
import { championsText as text } from "../../messages/en/club-page.ts";
import type { ClubView, PastSeasons as SeasonsPage } from "../../protocol/schemas/clubs.ts";
import type { NightSummary } from "../../protocol/schemas/nights.ts";
import { playerLabel } from "../../protocol/text/labels.ts";
import { get } from "../api.ts";
import { Portrait } from "../art/Portrait.tsx";
import { StatusArt } from "../art/StatusArt.tsx";
import { useFetch } from "../hooks/use-fetch.ts";
import { nightPath } from "../routes.ts";
import { clubApi } from "./addresses.ts";
import { Pager, usePages } from "./Pager.tsx";
import { STANDINGS_ID } from "./Standings.tsx";
import "./Champions.css";

const FIRST_ROWS = 5;

interface Props {
  club: ClubView;
  lastChange: unknown;
}

export function PastNights({ club, lastChange }: Props): JSX.Element {
  const pages = usePages(FIRST_ROWS);
  const { data, error } = useFetch(
    () => get<{ nights: NightSummary[]; next: number | null }>(`${clubApi(club.code)}/nights?offset=${pages.offset}`),
    [pages.offset, club.nights.map(({ code }) => code).join(), lastChange],
  );
  return (
    <Part id="past-nights" heading={text.nights()} note={data?.nights.length === 0 ? text.noNights() : error?.message}>
      <ul class="club-champions">
        {data?.nights.slice(0, pages.most).map(({ code, championId: id, championName: name, endedAt, entrants }) => {
          const at = new Date(endedAt ?? 0);
          const champion = id === null || name === null ? null : { id, name };
          return (
            <li key={code}>
              <a href={nightPath(code)}>
                <Champion person={champion} otherwise={text.cancelled()}>
                  {champion ? text.night({ at, entrants }) : text.day({ at })}
                </Champion>
              </a>
            </li>
          );
        })}
      </ul>
      {data && <Pager pages={pages} count={data.nights.length} next={data.next} />}
    </Part>
  );
}

export function PastSeasons({ club, lastChange, onSeason }: Props & { onSeason(number: number): void }): JSX.Element {
  const pages = usePages(FIRST_ROWS);
  const { data, error } = useFetch(
    () => get<SeasonsPage>(`${clubApi(club.code)}/seasons?offset=${pages.offset}`),
    [pages.offset, club.season.number, lastChange],
  );

  function showStandings(number: number): void {
    onSeason(number);
    const heading = document.getElementById(STANDINGS_ID);
    heading?.focus();
    heading?.scrollIntoView();
  }

  const note = data?.seasons.length === 0 ? text.noSeasons() : error?.message;
  return (
    <Part id="past-seasons" heading={text.seasons()} note={note}>
      <ul class="club-champions">
        {data?.seasons.slice(0, pages.most).map(({ number, champion, endedAt }) => (
          <li key={number}>
            <button type="button" onClick={() => showStandings(number)}>
              <Champion person={champion} otherwise={text.noChampion()}>
                {text.season({ number, to: new Date(endedAt) })}
              </Champion>
            </button>
          </li>
        ))}
      </ul>
      {data && <Pager pages={pages} count={data.seasons.length} next={data.next} />}
    </Part>
  );
}

function Part(props: { id: string; heading: string; note?: string; children: ComponentChildren }): JSX.Element {
  return (
    <section aria-labelledby={props.id}>
      <h2 id={props.id} class="club-heading">
        {props.heading}
      </h2>
      {props.note && <p class="club-empty">{props.note}</p>}
      {props.children}
    </section>
  );
}

function Champion(props: { person: Person | null; otherwise: string; children: string }): JSX.Element {
  const { person, otherwise, children } = props;
  return (
    <>
      {person ? <Portrait id={person.id} bot={false} /> : <span class="club-no-champion" />}
      <span class="club-champion">
        {person ? <bdi translate={false}>{playerLabel(person.name)}</bdi> : <span>{otherwise}</span>}{" "}
        <small>{children}</small>
      </span>
      {person && <StatusArt kind="victory" />}
    </>
  );
}
