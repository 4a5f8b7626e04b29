import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { HouseRules } from "../../../game/house-rules.ts";
import { fullRulesText as text } from "../../../messages/en/teaching.ts";
import { useModal } from "../../hooks/use-modal.ts";
import { FullRules } from "./FullRules.tsx";
import "./RulesDialog.css";

export function RulesDialog({ mode, onClose }: { mode: HouseRules["mode"]; onClose(): void }): JSX.Element {
  const heading = useId();
  return (
    <dialog ref={useModal()} class="rules-dialog panel" aria-labelledby={heading} onClose={onClose}>
      <form method="dialog">
        <h2 id={heading}>{text.titleFor({ mode })}</h2>
        <button type="submit">{text.close()}</button>
      </form>
      <FullRules mode={mode} />
    </dialog>
  );
}
