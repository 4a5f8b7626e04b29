import type { JSX } from "preact";
import { seatOf } from "../../../game/seats.ts";
import type { Profile } from "../../../game/table.ts";
import { personMessages as text } from "../../../messages/en/host-menu.ts";
import { playerLabel } from "../../../protocol/text/labels.ts";
import { Portrait } from "../../art/Portrait.tsx";
import type { TabProps } from "../tab.tsx";
import { personActions } from "./person-actions.ts";

export function PersonRow(props: TabProps & { person: Profile }): JSX.Element {
  const { view, youId, send, confirmAndSend, person } = props;
  const { id: playerId, picture } = person;
  const name = playerLabel(person.name);
  const seat = seatOf({ seats: view.players }, playerId);
  const badges = [
    playerId === youId && text.you(),
    playerId === view.ownerId && text.owner(),
    view.cohosts.some(({ id }) => id === playerId) && text.cohost(),
    [...view.cohosts, ...view.banned].some(({ id, byClub }) => id === playerId && byClub) && text.byClub(),
    view.absent.includes(playerId) && text.absent(),
    seat?.bot && text.bot(),
    view.phase === "lobby" && seat?.ready && !seat.bot && text.ready(),
    seat?.out && text.out(),
    playerId !== youId && view.waitingFor.includes(playerId) && text.theirTurn(),
  ];
  return (
    <li>
      <span class="host-face">
        <Portrait id={playerId} bot={!!seat?.bot} picture={picture} />
      </span>
      <span class="host-who">
        <bdi>{name}</bdi>
        <small>
          {badges.filter(Boolean).join(" · ")} {seat && !seat.connected && <b>{text.disconnected()}</b>}
        </small>
      </span>
      <span class="host-actions">
        {personActions(view, youId, person).map(({ label, command, done, confirmation }) => (
          <button
            key={label}
            type="button"
            data-repeatable={(seat?.bot && !confirmation) || undefined}
            aria-label={text.buttonLabel({ action: label, name })}
            onClick={() => (confirmation ? confirmAndSend(command, done, confirmation) : send(command, done))}
          >
            {label}
          </button>
        ))}
      </span>
    </li>
  );
}
