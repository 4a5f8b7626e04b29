import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { importMessages as text } from "../../../messages/en/host-menu.ts";
import { previewMessages } from "../../../messages/en/leaderboard-tab.ts";
import { MAX_IMPORT_BYTES } from "../../../protocol/limits.ts";
import type { ChosenColumns, ImportAnswer } from "../../../protocol/schemas/leaderboards.ts";
import { send } from "../../api.ts";
import { useAction } from "../../hooks/use-action.ts";
import { useFetch } from "../../hooks/use-fetch.ts";
import { ColumnChoice, missingColumnIn } from "./ColumnChoice.tsx";
import { type Choices, Preview } from "./Preview.tsx";

/** Proxies commonly refuse an address of more than 8 KB. */
const MAX_SKIP_LENGTH = 6000;

interface Source {
  name: string;
  bytes: Blob;
  /** Known once the server has refused the file for a missing column. */
  headings?: string[];
  columns?: ChosenColumns;
}

export function Import({ code, leaderboardSeq }: { code: string; leaderboardSeq: number }): JSX.Element {
  const [pasted, setPasted] = useState<string>();
  const [source, setSource] = useState<Source>();
  const action = useAction();

  async function upload({ bytes, columns = {} }: Source, query: string): Promise<ImportAnswer> {
    if (bytes.size > MAX_IMPORT_BYTES) throw new Error(text.tooLarge());
    const chosen = Object.entries(columns).map(
      ([column, heading]) => `&${column}Column=${encodeURIComponent(heading)}`,
    );
    return send("POST", `api/tables/${code}/leaderboard/import?${query}${chosen.join("")}`, bytes);
  }

  const load = source && (async () => ({ source, ...(await upload(source, "preview=1&bots=1")) }));
  const { data, stale, error } = useFetch(load ?? null, [source, leaderboardSeq]);
  // A stale preview of the same source stays on show, with its ticks, but cannot be imported.
  const preview = data?.source === source ? data : undefined;
  const missing = missingColumnIn(error);
  const headings = missing?.headings ?? source?.headings;

  function choose(next: Source | undefined): void {
    action.reset();
    setSource(next);
  }

  function chooseFile(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) choose({ name: file.name, bytes: file });
    // So that the same file, once corrected, can be chosen again.
    input.value = "";
  }

  async function store(chosen: Source, { known, bots, skip }: Choices): Promise<string> {
    const ranges = rangesOf(skip);
    if (ranges.length > MAX_SKIP_LENGTH) throw new Error(previewMessages.tooManyUnticked());
    const { changes } = await upload(chosen, `known=${known}&bots=${bots}&skip=${ranges}`);
    setSource(undefined);
    setPasted(undefined);
    return text.imported({ count: changes.filter(({ action }) => action !== "keep" && action !== "leave_out").length });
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
      <p role="alert">{error?.message}</p>
      {source && headings && (
        <ColumnChoice
          headings={headings}
          chosen={source.columns ?? {}}
          missing={missing?.column}
          onChoose={(columns) => choose({ ...source, headings, columns })}
        />
      )}
      {preview && (
        <Preview
          title={preview.source.name}
          answer={preview}
          busy={action.busy}
          stale={stale}
          onImport={(choices) => action.run(() => store(preview.source, choices))}
          onCancel={() => choose(undefined)}
        />
      )}
      <p role="status">{source && !preview && !error ? text.reading() : action.done}</p>
      <p role="alert">{action.error}</p>
    </>
  );
}

/** Ascending numbers as "0,4-7". */
function rangesOf(numbers: number[]): string {
  const firsts = numbers.filter((number, at) => numbers[at - 1] !== number - 1);
  const lasts = numbers.filter((number, at) => numbers[at + 1] !== number + 1);
  return firsts.map((first, at) => (first === lasts[at] ? first : `${first}-${lasts[at]}`)).join();
}
