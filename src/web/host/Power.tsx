import type { ComponentChildren, JSX } from "preact";

/** A control beside a line that says what it does. */
export function Power({ hint, children }: { hint: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <div class="host-power">
      {children}
      <p class="host-hint">{hint}</p>
    </div>
  );
}
