import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { TableView } from "../../../protocol/view.ts";
import { type Verdict, verdictOn } from "../../../records/witness/verdict.ts";
import type { Ending } from "./use-ending.ts";
import "./DiceMark.css";

type DialogModule = typeof import("./DiceDialog.tsx");

/** The last game's dice, checked. It stays through the lobby, and a mismatch through the next game too. */
export function DiceMark({ view, ending: { seen, record } }: { view: TableView; ending: Ending }): JSX.Element | null {
  const [dialog, setDialog] = useState<DialogModule | "failed">();
  // All that can still be noted after the end is the answer to the last move.
  const verdict = useMemo(() => seen && record && verdictOn(record, seen), [record, seen?.moves]);
  const kind = verdict?.kind ?? "unchecked";
  const playing = view.phase !== "lobby" && view.phase !== "finished";
  if (!seen || record === undefined || (playing && kind !== "mismatch")) return null;
  const open = () => import("./DiceDialog.tsx").then(setDialog, () => setDialog("failed"));

  return (
    <>
      <div class="dice-mark" key={kind} data-kind={kind} role={kind === "mismatch" ? "alert" : "status"}>
        <button type="button" aria-haspopup="dialog" onClick={open}>
          {textOf(seen.game, verdict)}
        </button>
        {dialog === "failed" && "The explanation did not load. Reload the page."}
      </div>
      {typeof dialog === "object" && (
        <dialog.DiceDialog code={view.code} seen={seen} verdict={verdict} onClose={() => setDialog(undefined)} />
      )}
    </>
  );
}

function textOf(game: number, verdict?: Verdict | null): string {
  if (!verdict) return `Game ${game}: dice not checked yet. Trying again…`;
  if (verdict.kind === "mismatch") return `Dice mismatch in game ${game}! ${verdict.problem}`;
  const limit = { all: "", part: " (you saw part of it)", late: " (you came after the start)" }[verdict.saw];
  return `Game ${game}: dice verified${limit}`;
}
