import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_PLAYERS } from "../../game/house-rules.ts";
import type { Person } from "../../game/table.ts";
import { labelsOf } from "../../protocol/text/labels.ts";
import type { Desk } from "./desk.ts";
import { PersonRow } from "./PersonRow.tsx";
import { Power } from "./Power.tsx";
import { useAbsentees } from "./use-absentees.ts";
import "./Players.css";

const ABSENTEES_SHOWN = 8;

export function Players({ desk }: { desk: Desk }): JSX.Element {
  const { view } = desk;
  const [sought, setSought] = useState("");
  const absent = useAbsentees(view);
  const seated = view.players.filter(({ gone }) => !gone);
  const cohosts = view.cohosts.filter(({ id }) => !seated.some((player) => player.id === id));
  const found = absent.people.filter(({ name }) => name.toLowerCase().includes(sought.trim().toLowerCase()));
  // One set of labels for all the lists, or a namesake in another list would go unmarked.
  const labels = labelsOf([...seated, ...cohosts, ...view.banned, ...absent.people]);
  const lobby = view.phase === "lobby";

  const list = (title: string, people: Person[]) => (
    <ul class="host-people" aria-label={title}>
      {people.map((person) => (
        <PersonRow key={person.id} desk={desk} person={person} label={labels.get(person.id) ?? person.name} />
      ))}
    </ul>
  );

  return (
    <>
      <h3>Seated</h3>
      <Power hint={`${seated.length} of ${MAX_PLAYERS} seats are taken.${lobby ? "" : " Bots join between games."}`}>
        <button
          type="button"
          disabled={!lobby || seated.length >= MAX_PLAYERS}
          onClick={() => desk.send({ type: "add_bot" }, "A bot takes a seat.")}
        >
          Add a bot
        </button>
      </Power>
      {seated.length > 0 && list("Seated", seated)}
      {cohosts.length > 0 && <h3>Co-hosts without a seat</h3>}
      {cohosts.length > 0 && list("Co-hosts without a seat", cohosts)}
      {view.banned.length > 0 && <h3>Banned</h3>}
      {view.banned.length > 0 && list("Banned", view.banned)}
      {(absent.people.length > 0 || absent.error) && <h3>Here before</h3>}
      {absent.error && <p role="alert">{absent.error}</p>}
      {(absent.people.length > ABSENTEES_SHOWN || sought) && (
        <input
          type="search"
          aria-label="Find someone by name"
          placeholder={`Find among ${absent.people.length} people`}
          value={sought}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
      )}
      {found.length > 0 ? list("Here before", found.slice(0, ABSENTEES_SHOWN)) : sought && <p>Nobody has that name.</p>}
    </>
  );
}
