import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isPlaying } from "../../../game/table.ts";
import type { TableView } from "../../../protocol/view.ts";
import type { PlayerControls } from "./player-controls.ts";

/** Where leaving would forfeit a game, it takes a second press. */
export function LeaveButton({
  view,
  youId,
  controls,
}: {
  view: TableView;
  youId: string | null;
  controls: PlayerControls;
}): JSX.Element | null {
  const [askedAt, setAskedAt] = useState<number | null>(null);
  const you = view.players.find(({ id, gone }) => id === youId && !gone);
  if (!you) return null;
  const forfeits = isPlaying(view) && !you.out;
  const asking = forfeits && askedAt !== null;

  function press({ timeStamp }: MouseEvent): void {
    // The second half of a double tap is not an answer.
    if (asking && timeStamp - askedAt < 400) return;
    setAskedAt(forfeits && !asking ? timeStamp : null);
    if (!forfeits || asking) controls.send({ type: "leave" });
  }

  return (
    <button type="button" class={asking ? "primary" : "quiet"} onClick={press} onBlur={() => setAskedAt(null)}>
      {asking ? "Leave and lose?" : "Leave"}
    </button>
  );
}
