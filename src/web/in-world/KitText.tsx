import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

/** One of the kit's scripts, or its notecard, to read or to copy into a viewer. */
export function KitText({ name, texts }: { name: string; texts: Record<string, string> }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [open, setOpen] = useState(false);
  const [note, setNote] = useState("");
  const text = texts[name] ?? "";

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setNote("Copied.");
    } catch {
      // Plain http has no clipboard API, and the older way copies only what is shown and selected.
      setOpen(true);
      requestAnimationFrame(() => {
        field.current?.select();
        setNote(document.execCommand("copy") ? "Copied." : "Selected: copy it by hand.");
      });
    }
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
