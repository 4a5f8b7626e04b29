import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { waitingFor } from "../../game/round.ts";
import type { Table } from "../../game/table.ts";
import { listText } from "../../messages/messages.ts";
import { rulesText } from "../../protocol/text/house-rules.ts";
import { get } from "../api.ts";
import { shortLabels } from "../table/display/Name.tsx";
import { Figures } from "./Figures.tsx";
import { useFetched } from "./use-fetched.ts";

export function DebugState({ code }: { code: string }): JSX.Element {
  const [readings, setReadings] = useState(0);
  const { answer, error } = useFetched(() => get<{ state: Table }>(`api/tables/${code}/debug`), readings);
  const text = JSON.stringify(answer, null, 2);
  return (
    <>
      {error && <p role="alert">{error}</p>}
      {answer && <Figures of={summaryOf(answer.state)} />}
      {answer && <textarea readOnly rows={8} wrap="off" aria-label="The whole state, as JSON" value={text} />}
      <div class="host-actions">
        <button type="button" disabled={!answer} onClick={() => download(`peril-dice-${code}-debug.json`, text)}>
          Download
        </button>
        <button type="button" onClick={() => setReadings(readings + 1)}>
          Read again
        </button>
      </div>
    </>
  );
}

function summaryOf(table: Table): Record<string, string | number> {
  const labels = shortLabels(table.seats);
  const names = (ids: (string | null)[]): string =>
    listText(ids.flatMap((id) => labels.get(id ?? "") ?? [])) || "nobody";
  return {
    Game: table.round ? `${table.game}, round ${table.round.number}` : table.game,
    Phase: table.locked ? `${table.phase}, locked` : table.phase,
    Seated: names(table.seats.filter(({ gone }) => !gone).map(({ id }) => id)),
    "In peril": names([table.perilId]),
    "Waiting for": names(waitingFor(table)),
    "House rules": rulesText(table.rules),
    "Last event": table.seq,
  };
}

/** Saves the very reading that is on show, which a second request would not. */
function download(filename: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
