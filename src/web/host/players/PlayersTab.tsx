import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TableEvent } from "../../../game/events.ts";
import { MAX_PLAYERS } from "../../../game/house-rules.ts";
import type { Profile } from "../../../game/table.ts";
import { approvalMessages } from "../../../messages/en/approval.ts";
import { playersMessages as text } from "../../../messages/en/host-menu.ts";
import { whyNot } from "../../../protocol/permissions.ts";
import { labelsOf } from "../../../protocol/text/labels.ts";
import type { TableView } from "../../../protocol/view.ts";
import { get } from "../../api.ts";
import { useFetch } from "../../hooks/use-fetch.ts";
import { fetchLeaderboard } from "../import-export/fetch-leaderboard.ts";
import { type TabProps, WithHint } from "../tab.tsx";
import { PersonRow } from "./PersonRow.tsx";
import { useNewcomers } from "./use-newcomers.ts";
import "./PlayersTab.css";

const FORMER_PLAYERS_SHOWN = 8;
const RECENT_EVENTS = 500;

export function PlayersTab(props: TabProps): JSX.Element {
  const { view, youId, send } = props;
  const [search, setSearch] = useState("");
  const seated = view.players.filter(({ gone }) => !gone);
  const cohosts = view.cohosts.filter(({ id }) => ![...seated, ...view.queue].some((person) => person.id === id));
  const newcomers = useNewcomers(view);
  const queue = view.queue.filter(({ pending }) => !pending);
  const listed = [...newcomers, ...seated, ...queue, ...cohosts, ...view.banned];
  const { data: known = [], error } = useFetch(
    () => fetchKnownPlayers(view),
    [view.leaderboardSeq, view.removalSeq, seated.map(({ id }) => id).join()],
  );
  const former = known.filter(({ id }) => id !== view.ownerId && !listed.some((person) => person.id === id));
  const found = former.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
  // One set of labels for all the lists, or a namesake in another list would go unmarked.
  const labels = labelsOf([...listed, ...former]);
  const botRefusal = whyNot(view, youId, { type: "add_bot" });
  const seatsTaken = botRefusal?.reason === "game_in_progress" ? text.seatsTakenInGame : text.seatsTaken;

  // Someone with no seat still shows a picture on the seat that they gave up, or in the log.
  const pictureOf = (id: string): Profile["picture"] =>
    [...newcomers, ...view.players, ...known].find((person) => person.id === id)?.picture;

  const list = (title: string, people: Profile[]): JSX.Element => (
    <ul class="host-people" aria-label={title}>
      {people.map(({ id, name }) => (
        <PersonRow key={id} {...props} person={{ id, name: labels.get(id) ?? name, picture: pictureOf(id) }} />
      ))}
    </ul>
  );

  return (
    <>
      {newcomers.length > 0 && <h3>{approvalMessages.waiting()}</h3>}
      {newcomers.length > 1 && (
        <WithHint hint={approvalMessages.turnAllAwayHint()}>
          <button type="button" onClick={() => send({ type: "turn_all_away" }, approvalMessages.allTurnedAway())}>
            {approvalMessages.turnAllAway()}
          </button>
        </WithHint>
      )}
      {newcomers.length > 0 && list(approvalMessages.waiting(), newcomers)}
      <h3>{text.seated()}</h3>
      <WithHint hint={view.reservedBy ? text.reserved() : seatsTaken({ taken: seated.length, seats: MAX_PLAYERS })}>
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
      {queue.length > 0 && <h3>{text.queue()}</h3>}
      {queue.length > 0 && list(text.queue(), queue)}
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

/** Who joined or queued lately, latest first, and then the leaderboard, which lacks anyone who never finished a game. */
async function fetchKnownPlayers({ code, seq }: TableView): Promise<Profile[]> {
  const [{ events }, { players }] = await Promise.all([
    get<{ events: TableEvent[] }>(`api/tables/${code}/events?after=${Math.max(0, seq - RECENT_EVENTS)}`),
    fetchLeaderboard(code),
  ]);
  const people = new Map<string, Profile>();
  for (const person of events.flatMap(shownBy).reverse()) if (!people.has(person.id)) people.set(person.id, person);
  for (const { id, name } of players) people.set(id, { ...people.get(id), id, name });
  return [...people.values()];
}

/** The person whom an event shows under their own name. */
function shownBy(event: TableEvent): Profile[] {
  const shows =
    (event.type === "joined" && !event.bot) ||
    (event.type === "queued" && !event.pending) ||
    (event.type === "admission_set" && event.admitted) ||
    event.type === "profile_changed";
  return shows ? [{ id: event.playerId, name: event.name, picture: event.picture ?? null }] : [];
}
