import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { RecoveryLink } from "../profile/RecoveryLink.tsx";
import { useHasRecoveryLink } from "../profile/sign-in-links.ts";
import "./RecoveryNudge.css";

/** Shown to an owner who has no recovery link, and kept once they make one so that they can save it. */
export function RecoveryNudge(): JSX.Element | null {
  const needed = useRef(false);
  if (useHasRecoveryLink() === false) needed.current = true;
  if (!needed.current) return null;
  return (
    <div class="home-nudge panel">
      <RecoveryLink />
    </div>
  );
}
