import type { JSX } from "preact";
import { turnText } from "../../../messages/en/table-page.ts";
import type { TableView } from "../../../protocol/view.ts";
import { shortLabels } from "../display/Name.tsx";

// What the HUD says of a turn in either mode.

/** The log announces everyone else's moves, so this announces only the player's own turn. */
export function TurnAlert(props: { view: TableView; yours: boolean; toChoose: string }): JSX.Element {
  return (
    <p class="sr-only" aria-live="polite">
      {props.yours && (props.view.phase === "rolling" ? turnText.yourRoll() : props.toChoose)}
    </p>
  );
}

/** For once everyone has chosen, until the next round. */
export function rollPrompt(view: TableView, yours: boolean): string {
  if (view.phase === "reveal") return turnText.dieShows({ value: view.lastRoll?.value ?? "" });
  return yours ? turnText.rollPrompt() : turnText.otherRolling(awaited(view));
}

/** The first of those whom the table is waiting for, and how many they are. */
export function awaited({ players, waitingFor }: TableView): { name: string; count: number } {
  return { name: shortLabels(players).get(waitingFor[0] ?? "") ?? "", count: waitingFor.length };
}
