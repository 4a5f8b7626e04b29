import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Person } from "../../../game/table.ts";
import { peopleTabText as text } from "../../../messages/en/club-menu.ts";
import type { ClubStandings, ClubView } from "../../../protocol/schemas/clubs.ts";
import type { NightView } from "../../../protocol/schemas/nights.ts";
import { get } from "../../api.ts";
import { Portrait } from "../../art/Portrait.tsx";
import { useFetch } from "../../hooks/use-fetch.ts";
import { Name, shortLabels } from "../../table/display/Name.tsx";
import { clubApi } from "../addresses.ts";
import type { TabProps } from "./tab.tsx";

const NAMED_LABELS = {
  dismiss: text.dismissNamed,
  unban: text.unbanNamed,
  appoint: text.appointNamed,
  ban: text.banNamed,
};

const MOST_SHOWN = 30;

export function PeopleTab({ club, owner, send, ask }: TabProps): JSX.Element {
  const known = useFetch(() => playersOf(club), [club.code]);
  const bans = useFetch(() => get<{ banned: Person[] }>(`${clubApi(club.code)}/bans`), [club.code]);
  const [search, setSearch] = useState("");
  const banned = bans.data?.banned ?? [];
  const everyone = useMemo(
    () => onceEach([...club.cohosts, ...banned, ...(known.data ?? [])]),
    [JSON.stringify(club.cohosts), bans.data, known.data],
  );
  const named = ({ id, name }: Person): { name: string } => ({ name: shortLabels(everyone).get(id) ?? name });

  function setCohost(person: Person, cohost: boolean): void {
    send(
      { type: "set_cohost", playerId: person.id, cohost },
      (cohost ? text.appointed : text.dismissed)(named(person)),
    );
  }

  function appoint(person: Person): void {
    ask({
      title: text.appointTitle(named(person)),
      consequence: text.cohostsHint(),
      yes: text.appointYes(),
      onYes: () => setCohost(person, true),
    });
  }

  function ban(person: Person): void {
    ask({
      title: text.banTitle(named(person)),
      consequence: text.banConsequence(),
      yes: text.ban(),
      option: { label: text.hide() },
      onYes: (hide) =>
        send({ type: "ban", playerId: person.id, hide }, hide ? text.didHide() : text.didBan(named(person))).then(
          bans.reload,
        ),
    });
  }

  function unban(person: Person): void {
    send({ type: "unban", playerId: person.id }, text.unbanned(named(person))).then(() => {
      bans.reload();
      known.reload();
    });
  }

  const list = (people: Person[], buttons: (person: Person) => ComponentChildren): JSX.Element => (
    <ul class="club-rows">
      {people.map((person) => (
        <li key={person.id}>
          <Portrait id={person.id} bot={false} />
          <Name person={person} among={everyone} />
          {buttons(person)}
        </li>
      ))}
    </ul>
  );

  const button = (person: Person, kind: keyof typeof NAMED_LABELS, act: () => void): JSX.Element => (
    <button type="button" aria-label={NAMED_LABELS[kind](named(person))} onClick={act}>
      {text[kind]()}
    </button>
  );

  const listedAbove = new Set([club.ownerId, ...[...club.cohosts, ...banned].map(({ id }) => id)]);
  const players = everyone.filter(({ id }) => !listedAbove.has(id));
  const matches = players.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
  const error = known.error ?? bans.error;
  return (
    <>
      {club.cohosts.length > 0 && (
        <>
          <h3>{text.cohosts()}</h3>
          {list(club.cohosts, (person) => owner && button(person, "dismiss", () => setCohost(person, false)))}
        </>
      )}
      {banned.length > 0 && (
        <>
          <h3>{text.banned()}</h3>
          {list(banned, (person) => button(person, "unban", () => unban(person)))}
        </>
      )}
      <h3>{text.players()}</h3>
      {error && <p role="alert">{error.message}</p>}
      {known.data && players.length === 0 && <p class="host-hint">{text.none()}</p>}
      {players.length > 0 && (
        <>
          <input
            type="search"
            aria-label={text.search()}
            placeholder={text.search()}
            dir="auto"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
          {list(matches.slice(0, MOST_SHOWN), (person) => (
            <>
              {owner && button(person, "appoint", () => appoint(person))}
              {button(person, "ban", () => ban(person))}
            </>
          ))}
          <p class="host-hint" role="status">
            {matches.length === 0 && text.noMatch()}
            {matches.length > MOST_SHOWN && text.more({ count: matches.length - MOST_SHOWN })}
          </p>
        </>
      )}
    </>
  );
}

/** Those who have entered a night that is to come or under way, then all who ever played. */
async function playersOf({ code, nights }: ClubView): Promise<Person[]> {
  const views = await Promise.all(nights.map((night) => get<NightView>(`api/nights/${night.code}`)));
  const rows: { playerId: string; name: string }[] = views.flatMap(({ standings }) => standings);
  for (let offset: number | null = 0; offset !== null; ) {
    const page: ClubStandings = await get(`${clubApi(code)}/standings?season=all&offset=${offset}`);
    rows.push(...page.rows);
    offset = page.next;
  }
  return rows.map(({ playerId, name }) => ({ id: playerId, name }));
}

/** The first mention of each person is kept. */
function onceEach(people: Person[]): Person[] {
  const seen = new Set<string>();
  return people.filter(({ id }) => !seen.has(id) && seen.add(id));
}
