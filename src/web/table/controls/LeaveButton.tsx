import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isInGame, leavingCostsALoss } from "../../../game/seats.ts";
import { tablePageText } from "../../../messages/en/table-page.ts";
import { may } from "../../../protocol/permissions.ts";
import type { TableView } from "../../../protocol/view.ts";
import { CommandButton } from "./CommandButton.tsx";
import type { PlayerControls } from "./player-controls.ts";

interface Props {
  view: TableView;
  youId: string | null;
  controls: PlayerControls;
}

/** Where leaving would put the player out of a game, it takes a second press. */
export function LeaveButton({ view, youId, controls }: Props): JSX.Element | null {
  const [askedInGame, setAskedInGame] = useState<number | null>(null);
  const asked = askedInGame === view.game;
  const you = view.players.find(({ id }) => id === youId);
  if (!you || !may(view, youId, { type: "leave" })) return null;
  // At a night, the next deal frees the seat.
  if (view.reservedBy && !isInGame(view, you)) return null;
  const asking = asked && isInGame(view, you);
  const question = leavingCostsALoss(view, you) ? tablePageText.confirmLeaveWithLoss : tablePageText.confirmLeave;
  const mustAsk = !asked && isInGame(view, you);

  function press(): void {
    setAskedInGame(mustAsk ? view.game : null);
    if (!mustAsk) controls.send({ type: "leave" });
  }

  return (
    <CommandButton
      busy={!!controls.pending("leave")}
      class={asking ? "primary" : "quiet"}
      onClick={press}
      onBlur={() => setAskedInGame(null)}
    >
      {asking ? question() : tablePageText.leave()}
    </CommandButton>
  );
}
