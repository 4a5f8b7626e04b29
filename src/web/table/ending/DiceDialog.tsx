import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { diceFindings, diceDialogText as text } from "../../../messages/en/dice-check.ts";
import type { TableView } from "../../../protocol/view.ts";
import { useModal } from "../../hooks/use-modal.ts";
import { tags } from "../../tags.tsx";
import "./DiceDialog.css";

interface Props {
  of: { game: number; commitment: string };
  finding: JSX.Element;
  onClose(): void;
  children?: ComponentChildren;
}

/** One game's commitment, what is known of its dice, and how they are checked. */
export function DiceDialog({ of: { game, commitment }, finding, onClose, children }: Props): JSX.Element {
  const heading = useId();
  const box = useModal();
  return (
    <dialog ref={box} class="dice-dialog panel" aria-labelledby={heading} onClose={onClose}>
      <form method="dialog">
        <h2 id={heading}>{text.heading()}</h2>
        <button type="submit">{text.close()}</button>
      </form>
      {finding}
      <h3>{text.sealHeading({ game })}</h3>
      <code translate={false}>{commitment}</code>
      <h3>{text.howHeading()}</h3>
      <p>{text.how()}</p>
      <h3>{text.provesHeading()}</h3>
      <p>{text.proves()}</p>
      <h3>{text.limitsHeading()}</h3>
      <p>{text.limits(tags)}</p>
      {children}
    </dialog>
  );
}

/** For a game that is yet to be checked. It keeps to the game that it opened on, since someone may be copying it. */
export function SealedDiceDialog({ view, onClose }: { view: TableView; onClose(): void }): JSX.Element {
  const [opened] = useState(view);
  return <DiceDialog of={opened} finding={<p>{diceFindings.sealed(opened)}</p>} onClose={onClose} />;
}
