import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { copyText } from "../clipboard.ts";
import type { SignInLink } from "./sign-in-links.ts";

interface LinkFieldProps {
  label: string;
  link: SignInLink;
  /** Other ways to take the link away. */
  children?: ComponentChildren;
}

export function LinkField({ label, link, children }: LinkFieldProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const [note, setNote] = useState("");
  useEffect(() => button.current?.focus(), []);

  async function copy(): Promise<void> {
    setNote(await copyText(link.url, () => field.current?.select()));
  }

  return (
    <>
      <div class="profile-row">
        <input ref={field} readOnly aria-label={label} value={link.url} onFocus={() => field.current?.select()} />
        <button ref={button} type="button" onClick={copy}>
          Copy
        </button>
        {children}
      </div>
      <div class="profile-report">
        <p role="status">{note}</p>
      </div>
      {link.loopbackOnly && (
        <p class="profile-warning">The game is served to this computer only, so the link works only here.</p>
      )}
    </>
  );
}
