import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { menuMessages } from "../../../messages/en/host-menu.ts";

interface Props {
  yes: string;
  onYes(): void;
  onNo(): void;
  children: ComponentChildren;
}

/** Asks before a change to the leaderboard that cannot be undone. */
export function Question({ yes, onYes, onNo, children }: Props): JSX.Element {
  const id = useId();
  const cancel = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => cancel.current?.focus(), []);
  return (
    <div class="records-question" role="alertdialog" aria-labelledby={id}>
      <p id={id}>{children}</p>
      <div class="host-actions">
        <button ref={cancel} type="button" onClick={onNo}>
          {menuMessages.cancel()}
        </button>
        <button type="button" class="host-danger" onClick={onYes}>
          {yes}
        </button>
      </div>
    </div>
  );
}
