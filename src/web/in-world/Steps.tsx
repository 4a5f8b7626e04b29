import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { inWorldPageMessages as text } from "../../messages/en/in-world-page.ts";
import { copyText } from "../clipboard.ts";
import { tags } from "../tags.tsx";

const TEXTURES = ["atlas.png", "lettering.png", "furniture.png", "dice.png"];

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
      <p>{text.land()}</p>
      <ol>
        <li>
          <p>{text.upload(tags)}</p>
          <p class="kit-files">{TEXTURES.map((file) => downloadLink(file).link(file))}</p>
        </li>
        <li>
          <p>{text.floater(tags)}</p>
          <KitText file="floater.lsl" texts={texts} />
        </li>
        <li>{text.cube()}</li>
        <li>
          <p>{text.paste()}</p>
          <KitText file="table.lsl" texts={texts} />
          <KitText file="layout.lsl" texts={texts} />
          <KitText file="rezzer.lsl" texts={texts} />
        </li>
        <li>{text.permit()}</li>
      </ol>
      <p>{text.afterwards()}</p>
      <p>{text.barePrim(tags)}</p>
    </section>
  );
}

export function SettingsSteps({ texts }: StepsProps): JSX.Element {
  return (
    <section class="panel">
      <h2>{text.configTitle()}</h2>
      <p>{text.config(tags)}</p>
      <KitText file="config.txt" texts={texts} />
    </section>
  );
}

export function UpgradeSteps(): JSX.Element {
  return (
    <section class="panel">
      <h2>{text.upgradeTitle()}</h2>
      <p>{text.upgrade()}</p>
      <ol>
        <li>{text.upgradeLower(tags)}</li>
        <li>{text.upgradeContents()}</li>
        <li>{text.upgradeScripts(tags)}</li>
        <li>{text.upgradeConfig(tags)}</li>
      </ol>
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
