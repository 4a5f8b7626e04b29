import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { MAX_IMPORT_BYTES } from "../../../protocol/limits.ts";
import type { ImportAnswer } from "../../../protocol/schemas/leaderboards.ts";
import { send } from "../../api.ts";
import { useFetched } from "../use-fetched.ts";
import { countOf, Preview, rowCount } from "./Preview.tsx";
import { useAttempt } from "./use-attempt.ts";

interface Source {
  name: string;
  bytes: Blob;
}

export function Import({ code, leaderboardSeq }: { code: string; leaderboardSeq: number }): JSX.Element {
  const [pasted, setPasted] = useState<string>();
  const [source, setSource] = useState<Source>();
  const [withBots, setWithBots] = useState(false);
  const attempt = useAttempt();

  async function upload({ bytes }: Source, preview: boolean): Promise<ImportAnswer> {
    if (bytes.size > MAX_IMPORT_BYTES) throw new Error("That is too large to import. The limit is 1 MB.");
    return send("POST", `api/tables/${code}/leaderboard/import?preview=${preview}&bots=${withBots}`, bytes);
  }

  const asked = useMemo(() => ({}), [source, withBots, leaderboardSeq]);
  const { answer, error } = useFetched(async () => source && { asked, source, ...(await upload(source, true)) }, asked);
  const preview = source && answer?.source === source ? answer : undefined;
  const storing = preview ? countOf(preview, "add") + countOf(preview, "replace") : 0;

  function choose(next: Source | undefined): void {
    attempt.forget();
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
    return `Imported ${rowCount(countOf(stored, "add") + countOf(stored, "replace"))}.`;
  }

  return (
    <>
      <h3>Import</h3>
      {!preview && (
        <>
          <p class="host-hint">
            A spreadsheet saved as CSV, an export from here, the Second Life game's list, or chat pasted from an old
            table. You see it before anything is stored.
          </p>
          <div class="host-actions">
            <label class="button">
              Choose a file
              <input type="file" class="sr-only" onChange={(event) => chooseFile(event.currentTarget)} />
            </label>
            <button
              type="button"
              aria-expanded={pasted !== undefined}
              onClick={() => setPasted(pasted === undefined ? "" : undefined)}
            >
              Paste text
            </button>
          </div>
        </>
      )}
      {!preview && pasted !== undefined && (
        <>
          <textarea
            aria-label="Records to import"
            rows={4}
            spellcheck={false}
            placeholder={"Name,Wins,Losses\nAnn,12,3"}
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
          <button
            type="button"
            disabled={pasted.trim() === ""}
            onClick={() => choose({ name: "Pasted text", bytes: new Blob([pasted]) })}
          >
            Preview
          </button>
        </>
      )}
      {preview && (
        <>
          <Preview title={preview.source.name} answer={preview} withBots={withBots} onBots={setWithBots} />
          <div class="host-actions">
            <button type="button" disabled={attempt.busy} onClick={() => choose(undefined)}>
              Cancel
            </button>
            <button
              type="button"
              class="primary"
              disabled={attempt.busy || preview.asked !== asked || storing === 0}
              onClick={() => attempt.run(() => store(preview.source))}
            >
              Import {rowCount(storing)}
            </button>
          </div>
        </>
      )}
      <p role="status">{source && !preview && !error ? "Reading…" : attempt.done}</p>
      <p role="alert">{attempt.problem ?? (source && error)}</p>
    </>
  );
}
