import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { inWorldPageMessages as text } from "../../messages/en/in-world-page.ts";
import { copyText } from "../clipboard.ts";
import { tags } from "../tags.tsx";

interface StepsProps {
  /** The kit's scripts and notecard, by file name. */
  texts: Record<string, string>;
}

export function OpenSimulatorSteps(): JSX.Element {
  return (
    <section class="panel">
      <h2>{text.openSimulator()}</h2>
      <ol>
        <li>
          {text.loadInventory(downloadLink("peril-dice.iar"))}
          <pre>load iar FIRST LAST / PASSWORD peril-dice.iar</pre>
        </li>
        <li>{text.rez(tags)}</li>
      </ol>
      <p>{text.loadRegion({ ...tags, ...downloadLink("peril-dice.oar") })}</p>
      <pre>load oar --merge peril-dice.oar</pre>
    </section>
  );
}

export function SecondLifeSteps({ texts }: StepsProps): JSX.Element {
  return (
    <section class="panel">
      <h2>{text.secondLife()}</h2>
      <p class="kit-caveat">{text.untested()}</p>
      <p>{text.table()}</p>
      <KitText file="table.lsl" texts={texts} />
      <h3>{text.floatersTitle()}</h3>
      <p>{text.floaters(tags)}</p>
      <KitText file="floater.lsl" texts={texts} />
      <h3>{text.displaysTitle()}</h3>
      <p>{text.displays(tags)}</p>
      <KitText file="layout.lsl" texts={texts} />
      <p>{text.config(tags)}</p>
      <KitText file="config.txt" texts={texts} />
      <h3>{text.artworkTitle()}</h3>
      <p>{text.artwork({ ...tags, ...downloadLink("atlas.png") })}</p>
    </section>
  );
}

export function OldTableSteps({ texts }: StepsProps): JSX.Element {
  return (
    <section class="panel">
      <h2>{text.oldTableTitle()}</h2>
      <p>{text.oldTable()}</p>
      <KitText file="old-leaderboard.lsl" texts={texts} />
    </section>
  );
}

/** The values for `<link>{file}</link>` in a message. */
function downloadLink(file: string): { file: string; link(children: ComponentChildren): JSX.Element } {
  const link = (children: ComponentChildren): JSX.Element => (
    <a href={`api/kit/${file}`} download>
      {children}
    </a>
  );
  return { file, link };
}

/** One of the kit's scripts, or its notecard, to read or to copy into a viewer. */
function KitText({ file, texts }: StepsProps & { file: string }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [open, setOpen] = useState(false);
  const [note, setNote] = useState("");
  const content = texts[file] ?? "";

  async function select(): Promise<void> {
    setOpen(true);
    await new Promise(requestAnimationFrame);
    field.current?.select();
  }

  return (
    <div class="kit-text">
      <code>{file}</code>
      <button
        type="button"
        class="quiet"
        aria-label={text.viewFile({ file })}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {text.view()}
      </button>
      <button
        type="button"
        aria-label={text.copyFile({ file })}
        onClick={() => copyText(content, select).then(setNote)}
      >
        {text.copy()}
      </button>
      <p role="status">{note}</p>
      {open && <textarea ref={field} readOnly rows={12} wrap="off" aria-label={file} value={content} />}
    </div>
  );
}
