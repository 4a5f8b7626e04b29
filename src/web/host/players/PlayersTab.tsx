import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TableEvent } from "../../../game/events.ts";
import { MAX_PLAYERS } from "../../../game/house-rules.ts";
import type { Person } from "../../../game/table.ts";
import { playersMessages as text } from "../../../messages/en/host-menu.ts";
import { whyNot } from "../../../protocol/permissions.ts";
import { labelsOf } from "../../../protocol/text/labels.ts";
import type { TableView } from "../../../protocol/view.ts";
import { get } from "../../api.ts";
import { useFetch } from "../../hooks/use-fetch.ts";
import { fetchLeaderboard } from "../import-export/fetch-leaderboard.ts";
import { type TabProps, WithHint } from "../tab.tsx";
import { PersonRow } from "./PersonRow.tsx";
import "./PlayersTab.css";

const FORMER_PLAYERS_SHOWN = 8;
const RECENT_EVENTS = 500;

export function PlayersTab(props: TabProps): JSX.Element {
  const { view, youId, send } = props;
  const [search, setSearch] = useState("");
  const seated = view.players.filter(({ gone }) => !gone);
  const cohosts = view.cohosts.filter(({ id }) => ![...seated, ...view.queue].some((person) => person.id === id));
  const listed = [...seated, ...view.queue, ...cohosts, ...view.banned];
  const { data: known = [], error } = useFetch(
    () => fetchKnownPlayers(view),
    [view.leaderboardSeq, seated.map(({ id }) => id).join()],
  );
  const former = known.filter(({ id }) => id !== view.ownerId && !listed.some((person) => person.id === id));
  const found = former.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
  // One set of labels for all the lists, or a namesake in another list would go unmarked.
  const labels = labelsOf([...listed, ...former]);
  const botRefusal = whyNot(view, youId, { type: "add_bot" });
  const seatsTaken = botRefusal?.reason === "game_in_progress" ? text.seatsTakenInGame : text.seatsTaken;

  const list = (title: string, people: Person[]): JSX.Element => (
    <ul class="host-people" aria-label={title}>
      {people.map(({ id, name }) => (
        <PersonRow key={id} {...props} playerId={id} label={labels.get(id) ?? name} />
      ))}
    </ul>
  );

  return (
    <>
      <h3>{text.seated()}</h3>
      <WithHint hint={seatsTaken({ taken: seated.length, seats: MAX_PLAYERS })}>
        <button
          type="button"
          data-repeatable
          disabled={!!botRefusal}
          onClick={() => send({ type: "add_bot" }, text.botAdded())}
        >
          {text.addBot()}
        </button>
      </WithHint>
      {seated.length > 0 && list(text.seated(), seated)}
      {view.queue.length > 0 && <h3>{text.queue()}</h3>}
      {view.queue.length > 0 && list(text.queue(), view.queue)}
      {cohosts.length > 0 && <h3>{text.cohosts()}</h3>}
      {cohosts.length > 0 && list(text.cohosts(), cohosts)}
      {view.banned.length > 0 && <h3>{text.banned()}</h3>}
      {view.banned.length > 0 && list(text.banned(), view.banned)}
      {(former.length > 0 || error) && <h3>{text.former()}</h3>}
      {error && <p role="alert">{error.message}</p>}
      {(former.length > FORMER_PLAYERS_SHOWN || search) && (
        <input
          type="search"
          aria-label={text.search()}
          placeholder={text.searchPlaceholder({ count: former.length })}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {found.length > 0
        ? list(text.former(), found.slice(0, FORMER_PLAYERS_SHOWN))
        : search && <p>{text.notFound()}</p>}
    </>
  );
}

/** Who joined lately, latest first, and then the leaderboard, which lacks anyone who never finished a game. */
async function fetchKnownPlayers({ code, seq }: TableView): Promise<Person[]> {
  const [{ events }, { players }] = await Promise.all([
    get<{ events: TableEvent[] }>(`api/tables/${code}/events?after=${Math.max(0, seq - RECENT_EVENTS)}`),
    fetchLeaderboard(code),
  ]);
  const joined = events.flatMap((event) =>
    event.type === "joined" && !event.bot ? [{ id: event.playerId, name: event.name }] : [],
  );
  return [...new Map([...joined.reverse(), ...players].map((person) => [person.id, person])).values()];
}
