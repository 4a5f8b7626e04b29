import type { ComponentChildren, JSX } from "preact";
import { safeNumbers } from "../../../game/round.ts";
import { numberBoardText as text } from "../../../messages/en/table-display.ts";
import { percentText, riskIn } from "../../../protocol/text/captions.ts";
import type { TableView } from "../../../protocol/view.ts";
import { shortLabels } from "./Name.tsx";

interface Props {
  view: TableView;
  youId?: string | null;
  perilId: string | null;
  /** What is asked of the players, which is shown until the numbers are in. */
  children: ComponentChildren;
}

/** The line above the numbers. */
export function Stakes({ view, youId, perilId, children }: Props): JSX.Element {
  const die = view.die ?? 0;
  const shields = safeNumbers(view.players, perilId).length;
  if (view.phase === "picking" || perilId === null) {
    return (
      <p class="stakes">
        <span>{text.round({ round: view.round, die, span: (words) => <span>{words}</span> })}</span>
        {children}
      </p>
    );
  }
  const risk = riskIn(view);
  const count = die - shields;
  return (
    <p class="stakes">
      <span class="stakes-safe">
        {perilId === youId
          ? text.safeForYou({ count: shields })
          : text.safe({ count: shields, name: shortLabels(view.players).get(perilId) ?? "" })}
      </span>
      <span class="stakes-hurt">
        {risk === null ? text.unsafe({ count }) : text.unsafeWithRisk({ count, percent: percentText(risk) })}
      </span>
    </p>
  );
}
