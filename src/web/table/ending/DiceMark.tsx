import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { diceMarkText } from "../../../messages/en/dice-check.ts";
import type { TableView } from "../../../protocol/view.ts";
import { type Verdict, verdictOn } from "../../../records/witness/verdict.ts";
import { DiceDialog } from "./DiceDialog.tsx";
import type { Ending } from "./use-ending.ts";
import "./DiceMark.css";

/** The last game's dice, checked. It stays through the lobby, and a mismatch through the next game too. */
export function DiceMark({ view, ending: { seen, record } }: { view: TableView; ending: Ending }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  // All that can still be noted after the end is the answer to the last move.
  const verdict = useMemo(() => seen && record && verdictOn(record, seen), [record, seen?.moves]);
  const kind = verdict?.kind ?? "unchecked";
  const playing = view.phase !== "lobby" && view.phase !== "finished";
  if (!seen || record === undefined || (playing && kind !== "mismatch")) return null;

  return (
    <>
      <div class="dice-mark" key={kind} data-kind={kind} role={kind === "mismatch" ? "alert" : "status"}>
        <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          {textOf(seen.game, verdict)}
        </button>
      </div>
      {open && <DiceDialog code={view.code} seen={seen} verdict={verdict} onClose={() => setOpen(false)} />}
    </>
  );
}

function textOf(game: number, verdict?: Verdict | null): string {
  if (!verdict) return diceMarkText.unchecked({ game });
  if (verdict.kind === "mismatch") return diceMarkText.mismatch({ game, problem: verdict.problem });
  return diceMarkText[verdict.saw]({ game });
}
