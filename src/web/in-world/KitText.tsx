import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { copyText } from "../clipboard.ts";

/** One of the kit's scripts, or its notecard, to read or to copy into a viewer. */
export function KitText({ name, texts }: { name: string; texts: Record<string, string> }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [open, setOpen] = useState(false);
  const [note, setNote] = useState("");
  const text = texts[name] ?? "";

  async function show(): Promise<void> {
    setOpen(true);
    await new Promise(requestAnimationFrame);
    field.current?.select();
  }

  async function copy(): Promise<void> {
    setNote(await copyText(text, show));
  }

  return (
    <div class="kit-text">
      <code>{name}</code>
      <button
        type="button"
        class="quiet"
        aria-label={`View ${name}`}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        View
      </button>
      <button type="button" aria-label={`Copy ${name}`} onClick={copy}>
        Copy
      </button>
      <p role="status">{note}</p>
      {open && <textarea ref={field} readOnly rows={12} wrap="off" aria-label={name} value={text} />}
    </div>
  );
}
