import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { menuMessages, importMessages as text } from "../../../messages/en/host-menu.ts";
import { MAX_IMPORT_BYTES } from "../../../protocol/limits.ts";
import type { ImportAnswer } from "../../../protocol/schemas/leaderboards.ts";
import { send } from "../../api.ts";
import { useAction } from "../../hooks/use-action.ts";
import { useFetch } from "../../hooks/use-fetch.ts";
import { countOf, Preview } from "./Preview.tsx";

interface Source {
  name: string;
  bytes: Blob;
}

export function Import({ code, leaderboardSeq }: { code: string; leaderboardSeq: number }): JSX.Element {
  const [pasted, setPasted] = useState<string>();
  const [source, setSource] = useState<Source>();
  const [withBots, setWithBots] = useState(false);
  const action = useAction();

  async function upload({ bytes }: Source, preview: boolean): Promise<ImportAnswer> {
    if (bytes.size > MAX_IMPORT_BYTES) throw new Error(text.tooLarge());
    return send("POST", `api/tables/${code}/leaderboard/import?preview=${preview}&bots=${withBots}`, bytes);
  }

  const { data, stale, error } = useFetch(source ? async () => ({ source, ...(await upload(source, true)) }) : null, [
    source,
    withBots,
    leaderboardSeq,
  ]);
  // A stale preview of the same source stays on show, but cannot be imported.
  const preview = data?.source === source && !error ? data : undefined;

  function choose(next: Source | undefined): void {
    action.reset();
    setWithBots(false);
    setSource(next);
  }

  function chooseFile(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) choose({ name: file.name, bytes: file });
    // So that the same file, once corrected, can be chosen again.
    input.value = "";
  }

  async function store(chosen: Source): Promise<string> {
    const stored = await upload(chosen, false);
    setSource(undefined);
    setPasted(undefined);
    return text.imported({ count: rowsToStore(stored) });
  }

  return (
    <>
      <h3>{text.title()}</h3>
      {!preview && (
        <>
          <p class="host-hint">{text.hint()}</p>
          <div class="host-actions">
            <label class="button">
              {text.chooseFile()}
              <input type="file" class="sr-only" onChange={(event) => chooseFile(event.currentTarget)} />
            </label>
            <button
              type="button"
              aria-expanded={pasted !== undefined}
              onClick={() => setPasted(pasted === undefined ? "" : undefined)}
            >
              {text.paste()}
            </button>
          </div>
        </>
      )}
      {!preview && pasted !== undefined && (
        <>
          <textarea
            aria-label={text.pasteField()}
            rows={4}
            spellcheck={false}
            placeholder={text.pastePlaceholder()}
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
          <button
            type="button"
            disabled={pasted.trim() === ""}
            onClick={() => choose({ name: text.pastedText(), bytes: new Blob([pasted]) })}
          >
            {text.preview()}
          </button>
        </>
      )}
      {preview && (
        <>
          <Preview title={preview.source.name} answer={preview} withBots={withBots} onBots={setWithBots} />
          <div class="host-actions">
            <button type="button" disabled={action.busy} onClick={() => choose(undefined)}>
              {menuMessages.cancel()}
            </button>
            <button
              type="button"
              class="primary"
              disabled={action.busy || stale || rowsToStore(preview) === 0}
              onClick={() => action.run(() => store(preview.source))}
            >
              {text.importRows({ count: rowsToStore(preview) })}
            </button>
          </div>
        </>
      )}
      <p role="status">{source && !preview && !error ? text.reading() : action.done}</p>
      <p role="alert">{action.error ?? error?.message}</p>
    </>
  );
}

function rowsToStore(answer: ImportAnswer): number {
  return countOf(answer, "add") + countOf(answer, "replace");
}
