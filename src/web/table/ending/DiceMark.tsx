import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isPlaying } from "../../../game/table.ts";
import { diceDialogText, diceFindings, diceMarkText } from "../../../messages/en/dice-check.ts";
import type { TableView } from "../../../protocol/view.ts";
import { type Verdict, verdictOn } from "../../../records/witness/verdict.ts";
import type { WitnessedGame } from "../../../records/witness/witnessed-game.ts";
import { DiceDialog } from "./DiceDialog.tsx";
import type { Ending } from "./use-ending.ts";
import "./DiceMark.css";

/** The last game's dice, checked. It stays through the lobby, and a mismatch through the next game too. */
export function DiceMark({ view, ending: { seen, record } }: { view: TableView; ending: Ending }): JSX.Element | null {
  // All that can still be noted after the end is the answer to the last move.
  const verdict = useMemo(() => seen && record && verdictOn(record, seen), [record, seen?.moves]);
  if (!seen || record === undefined || (isPlaying(view) && verdict?.kind !== "mismatch")) return null;
  return <Mark key={seen.game} code={view.code} seen={seen} verdict={verdict} />;
}

interface MarkProps {
  code: string;
  seen: WitnessedGame;
  verdict: Verdict | null | undefined;
}

/** Whether the explanation is open is kept here, so that it is forgotten when the mark goes. */
function Mark({ code, seen, verdict }: MarkProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const kind = verdict?.kind ?? "unchecked";
  return (
    <>
      <div class="dice-mark" key={kind} data-kind={kind} role={kind === "mismatch" ? "alert" : "status"}>
        <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          {textOf(seen.game, verdict)}
        </button>
      </div>
      {open && (
        <DiceDialog of={seen} finding={<p data-kind={kind}>{findingOf(verdict)}</p>} onClose={() => setOpen(false)}>
          <footer>
            <a class="button" href={`api/tables/${code}/games/${seen.game}?download=1`} download>
              {diceDialogText.download()}
            </a>
            <a class="button" href={`t/${code}/games/${seen.game}`}>
              {diceDialogText.replay()}
            </a>
          </footer>
        </DiceDialog>
      )}
    </>
  );
}

function textOf(game: number, verdict?: Verdict | null): string {
  if (!verdict) return diceMarkText.unchecked({ game });
  if (verdict.kind === "mismatch") return diceMarkText.mismatch({ game, problem: verdict.problem });
  return diceMarkText[verdict.saw]({ game });
}

function findingOf(verdict?: Verdict | null): string {
  if (!verdict) return diceFindings.unchecked();
  return verdict.kind === "mismatch" ? diceFindings.mismatch(verdict) : diceFindings[verdict.saw](verdict);
}
