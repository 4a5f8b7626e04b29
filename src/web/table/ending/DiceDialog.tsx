import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { diceFindings, diceDialogText as text } from "../../../messages/en/dice-check.ts";
import type { Verdict } from "../../../records/witness/verdict.ts";
import type { WitnessedGame } from "../../../records/witness/witnessed-game.ts";
import { useModal } from "../../hooks/use-modal.ts";
import { tags } from "../../tags.tsx";
import "./DiceDialog.css";

interface Props {
  code: string;
  seen: WitnessedGame;
  verdict: Verdict | null | undefined;
  onClose(): void;
}

export function DiceDialog({ code, seen, verdict, onClose }: Props): JSX.Element {
  const heading = useId();
  const box = useModal();
  return (
    <dialog ref={box} class="dice-dialog panel" aria-labelledby={heading} onClose={onClose}>
      <form method="dialog">
        <h2 id={heading}>{text.heading()}</h2>
        <button type="submit">{text.close()}</button>
      </form>
      <p data-kind={verdict?.kind}>{findingOf(verdict)}</p>
      <h3>{text.howHeading()}</h3>
      <p>{text.how()}</p>
      <h3>{text.provesHeading()}</h3>
      <p>{text.proves()}</p>
      <h3>{text.limitsHeading()}</h3>
      <p>{text.limits(tags)}</p>
      <h3>{text.commitmentHeading()}</h3>
      <code>{seen.commitment}</code>
      <footer>
        <a class="button" href={`api/tables/${code}/games/${seen.game}?download=1`} download>
          {text.download()}
        </a>
        <a class="button" href={`t/${code}/games/${seen.game}`}>
          {text.replay()}
        </a>
      </footer>
    </dialog>
  );
}

function findingOf(verdict: Props["verdict"]): string {
  if (!verdict) return diceFindings.unchecked();
  return verdict.kind === "mismatch" ? diceFindings.mismatch(verdict) : diceFindings[verdict.saw](verdict);
}
