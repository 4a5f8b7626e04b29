import type { JSX } from "preact";
import type { Person } from "../../game/table.ts";
import type { PlayerView } from "../../protocol/view.ts";
import { Portrait } from "../art/Portrait.tsx";
import type { Desk } from "./desk.ts";
import { powersOver } from "./powers-over.ts";

export function PersonRow({ desk, person, label }: { desk: Desk; person: Person; label: string }): JSX.Element {
  const seat = desk.view.players.find(({ id, gone }) => id === person.id && !gone);
  return (
    <li>
      <span class="host-face">
        <Portrait id={person.id} bot={!!seat?.bot} picture={seat?.picture} />
      </span>
      <span class="host-who">
        <bdi>{label}</bdi>
        <small>
          {tagsOf(desk, person, seat).join(" · ")} {seat && !seat.connected && <b>Disconnected</b>}
        </small>
      </span>
      <span class="host-actions">
        {powersOver(desk, person.id, label, seat).map(({ verb, use }) => (
          <button key={verb} type="button" aria-label={`${verb}: ${label}`} onClick={use}>
            {verb}
          </button>
        ))}
      </span>
    </li>
  );
}

function tagsOf({ view, youId }: Desk, { id }: Person, seat?: PlayerView): string[] {
  const tags = {
    you: id === youId,
    owner: id === view.ownerId,
    "co-host": view.cohosts.some((cohost) => cohost.id === id),
    bot: seat?.bot,
    ready: view.phase === "lobby" && seat?.ready && !seat.bot,
    out: seat?.out,
    "their turn": id !== youId && view.waitingFor.includes(id),
  };
  return Object.entries(tags).flatMap(([tag, applies]) => (applies ? [tag] : []));
}
