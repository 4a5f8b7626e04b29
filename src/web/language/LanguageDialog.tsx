import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { profileMessages } from "../../messages/en/profile.ts";
import { shellMessages } from "../../messages/en/shell.ts";
import { useModal } from "../hooks/use-modal.ts";
import { LanguageChoices } from "./LanguageChoices.tsx";
import "./LanguageDialog.css";

export function LanguageDialog({ onClose }: { onClose(): void }): JSX.Element {
  const heading = useId();
  return (
    <dialog ref={useModal()} class="language-dialog panel" aria-labelledby={heading} onClose={onClose}>
      <form method="dialog">
        <h2 id={heading}>{shellMessages.language()}</h2>
        <button type="submit">{profileMessages.close()}</button>
      </form>
      <LanguageChoices />
    </dialog>
  );
}
