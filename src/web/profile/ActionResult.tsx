import type { JSX } from "preact";

/** How an action went, to be placed beside its button. */
export function ActionResult({ done, error }: { done?: string; error?: string }): JSX.Element {
  return (
    <div class="profile-report">
      <p role="status">{done}</p>
      {error && <p role="alert">{error}</p>}
    </div>
  );
}
