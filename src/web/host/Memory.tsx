import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemoryStats } from "../../protocol/schemas/service.ts";
import { get } from "../api.ts";
import { Figures } from "./Figures.tsx";
import { useFetched } from "./use-fetched.ts";

export function Memory({ code }: { code: string }): JSX.Element {
  const [readings, setReadings] = useState(0);
  const { answer, error } = useFetched(() => get<MemoryStats>(`api/tables/${code}/memory`), readings);
  return (
    <>
      {error && <p role="alert">{error}</p>}
      {answer && (
        <Figures
          of={{
            "This table's state": sizeText(answer.table.stateBytes),
            "Events in its log": answer.table.events,
            "Commands remembered": answer.table.rememberedCommands,
            "Connected displays": answer.table.subscribers,
            "Server memory": sizeText(answer.process.rss),
            "Server heap": `${sizeText(answer.process.heapUsed)} of ${sizeText(answer.process.heapTotal)}`,
            "Tables in memory": answer.process.loadedTables,
            "Running for": uptimeText(answer.process.uptimeSeconds),
          }}
        />
      )}
      <button type="button" onClick={() => setReadings(readings + 1)}>
        Measure again
      </button>
    </>
  );
}

function sizeText(bytes: number): string {
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

function uptimeText(seconds: number): string {
  return `${Math.floor(seconds / 3600)} h ${Math.floor(seconds / 60) % 60} min`;
}
