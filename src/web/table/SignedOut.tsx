import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { signedOutText } from "../../messages/en/signed-out.ts";
import { useModal } from "../hooks/use-modal.ts";
import "./SignedOut.css";

/** Says why this page no longer acts as its player. */
export function SignedOut({ reason, onClose }: { reason: string; onClose(): void }): JSX.Element {
  const heading = useId();
  return (
    <dialog ref={useModal()} class="signed-out panel" aria-labelledby={heading} onClose={onClose}>
      <form method="dialog">
        <h2 id={heading}>{reason}</h2>
        <button type="submit" class="primary">
          {signedOutText.keepWatching()}
        </button>
      </form>
    </dialog>
  );
}
