import type { JSX } from "preact";
import { myGamesMessages as text } from "../../messages/en/profile.ts";
import type { MyGames as Games } from "../../protocol/schemas/players.ts";
import { tableLabel } from "../../protocol/text/table-name.ts";
import { get } from "../api.ts";
import { useFetch } from "../hooks/use-fetch.ts";
import { tablePath } from "../routes.ts";
import { tags } from "../tags.tsx";
import "./MyGames.css";

export function MyGames(): JSX.Element {
  const { data, error } = useFetch(() => get<Games>("api/me/games"), []);
  return (
    <section class="profile-part" aria-label={text.title()}>
      <h3>{text.title()}</h3>
      {data ? <Figures {...data} /> : <p>{error?.message ?? text.loading()}</p>}
    </section>
  );
}

function Figures({ games, wins, recentTables }: Games): JSX.Element {
  if (games === 0) return <p>{text.none()}</p>;
  return (
    <>
      <div class="profile-totals">
        <p>{text.games({ ...tags, games })}</p>
        <p>{text.wins({ ...tags, wins })}</p>
      </div>
      <ul class="profile-tables" aria-label={text.recentTables()}>
        {recentTables.map(({ code, name, games, wins, playedAt }) => (
          <li key={code}>
            <a href={tablePath(code)}>
              <bdi translate={false}>{tableLabel(name)}</bdi>
              <small>{text.atTable({ games, wins, day: new Date(playedAt) })}</small>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
