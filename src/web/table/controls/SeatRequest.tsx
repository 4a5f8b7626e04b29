import type { JSX } from "preact";
import { hasRoom } from "../../../game/queue.ts";
import { isHost, isPending, isQueued } from "../../../game/seats.ts";
import { lobbyText, queueText } from "../../../messages/en/table-page.ts";
import { hasRoleFor } from "../../../protocol/permissions.ts";
import type { TableView } from "../../../protocol/view.ts";
import type { TableClient } from "../../live/table-client.ts";
import { NameForm } from "../../NameForm.tsx";
import { CommandButton } from "./CommandButton.tsx";
import type { PlayerControls } from "./player-controls.ts";

/** For someone with no seat: Join, which seats them or else queues them, or the way out of the queue. */
export function SeatRequest({ table, controls }: { table: TableClient; controls: PlayerControls }): JSX.Element | null {
  // Not the scene's view, which may be held back for a roll: a tap would seem to have done nothing.
  const view = table.view.value;
  const youId = table.youId.value;
  if (!view) return null;
  const join = (): Promise<unknown> => controls.send({ type: "queue" });

  function joinNamed(): Promise<unknown> {
    table.reconnect();
    return join();
  }

  if (isQueued(view, youId)) {
    return (
      <CommandButton busy={!!controls.pending("leave")} onClick={() => controls.send({ type: "leave" })}>
        {queueText.withdraw()}
      </CommandButton>
    );
  }
  const seated = view.players.some(({ id, gone }) => id === youId && !gone);
  if (seated || !hasRoleFor(view, youId, { type: "queue" })) return null;
  if (!youId) return <NameForm action={lobbyText.joinWithName()} onNamed={joinNamed} />;
  return (
    <CommandButton class="primary" busy={!!controls.pending("queue")} onClick={join}>
      {lobbyText.join()}
    </CommandButton>
  );
}

/** Their place in the queue, or that Join leads there. Empty if Join would seat them. */
export function queuePrompt(view: TableView, youId: string | null): string {
  if (isPending(view, youId)) return queueText.pending();
  const place = view.queue.filter(({ pending }) => !pending).findIndex(({ id }) => id === youId) + 1;
  if (place > 0) return queueText.place({ place });
  if (view.approvalRequired && !isHost(view, youId)) return queueText.askFirst();
  if (hasRoom({ ...view, seats: view.players })) return "";
  return view.phase === "lobby" ? queueText.full() : queueText.joinNext();
}
