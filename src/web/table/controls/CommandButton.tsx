import type { JSX, Ref } from "preact";
import "./CommandButton.css";

type Props = JSX.IntrinsicElements["button"] & { busy: boolean; buttonRef?: Ref<HTMLButtonElement> };

/** While `busy` it shows that its command is on its way, and ignores presses. Unlike `disabled`, that keeps the focus. */
export function CommandButton({ busy, buttonRef, onClick, ...props }: Props): JSX.Element {
  return (
    <button
      type="button"
      {...props}
      ref={buttonRef}
      aria-busy={busy}
      aria-disabled={busy || undefined}
      onClick={busy ? undefined : onClick}
    />
  );
}
