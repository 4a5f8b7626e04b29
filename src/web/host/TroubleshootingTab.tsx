import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { REFRESHES } from "../../game/events.ts";
import type { Table } from "../../game/table.ts";
import { waitingFor } from "../../game/turns.ts";
import {
  debugStateMessages,
  memoryMessages,
  refreshMessages,
  testDialogMessages,
  troubleshootingMessages,
} from "../../messages/en/host-menu.ts";
import { listText } from "../../messages/messages.ts";
import type { MemoryStats } from "../../protocol/schemas/service.ts";
import { rulesText } from "../../protocol/text/house-rules.ts";
import { get } from "../api.ts";
import { useFetch } from "../hooks/use-fetch.ts";
import { shortLabels } from "../table/display/Name.tsx";
import { PickPrompt } from "./PickPrompt.tsx";
import { type TabProps, WithHint } from "./tab.tsx";
import "./TroubleshootingTab.css";

const DIAGNOSTICS = [
  { text: testDialogMessages, Panel: TestDialog },
  { text: debugStateMessages, Panel: DebugState },
  { text: memoryMessages, Panel: Memory },
];

export function TroubleshootingTab({ view, send }: TabProps): JSX.Element {
  const [openIndex, setOpenIndex] = useState<number>();
  return (
    <>
      <h3>{troubleshootingMessages.refreshes()}</h3>
      {REFRESHES.map((what) => (
        <WithHint key={what} hint={refreshMessages[what].hint()}>
          <button type="button" onClick={() => send({ type: "refresh", what }, troubleshootingMessages.refreshed())}>
            {refreshMessages[what].name()}
          </button>
        </WithHint>
      ))}
      <h3>{troubleshootingMessages.diagnostics()}</h3>
      {DIAGNOSTICS.map(({ text, Panel }, index) => {
        const open = index === openIndex;
        return (
          <div key={index}>
            <WithHint hint={text.hint()}>
              <button type="button" aria-expanded={open} onClick={() => setOpenIndex(open ? undefined : index)}>
                {text.name()}
              </button>
            </WithHint>
            {open && (
              <section class="host-probe" aria-label={text.name()}>
                <Panel code={view.code} />
              </section>
            )}
          </div>
        );
      })}
    </>
  );
}

function TestDialog(): JSX.Element {
  const [numbers, setNumbers] = useState<number[]>();
  return (
    <>
      <PickPrompt die={12} count={2} action={testDialogMessages.confirm()} onPicked={setNumbers} />
      <p role="status">{numbers && testDialogMessages.picked({ numbers })}</p>
    </>
  );
}

function DebugState({ code }: { code: string }): JSX.Element {
  const text = debugStateMessages;
  const { data, error, reload } = useFetch(() => get<{ state: Table }>(`api/tables/${code}/debug`), [code]);
  const table = error ? undefined : data?.state;
  const json = JSON.stringify(data, null, 2);
  return (
    <>
      {error && <p role="alert">{error.message}</p>}
      {table && <Figures rows={tableFigures(table)} />}
      {table && <textarea readOnly rows={8} wrap="off" aria-label={text.json()} value={json} />}
      <div class="host-actions">
        <button type="button" disabled={!table} onClick={() => download(`peril-dice-${code}-debug.json`, json)}>
          {text.download()}
        </button>
        <button type="button" onClick={reload}>
          {text.reload()}
        </button>
      </div>
    </>
  );
}

function Memory({ code }: { code: string }): JSX.Element {
  const { data, error, reload } = useFetch(() => get<MemoryStats>(`api/tables/${code}/memory`), [code]);
  return (
    <>
      {error ? <p role="alert">{error.message}</p> : data && <Figures rows={memoryFigures(data)} />}
      <button type="button" onClick={reload}>
        {memoryMessages.reload()}
      </button>
    </>
  );
}

type Figure = [label: string, value: string | number];

function Figures({ rows }: { rows: Figure[] }): JSX.Element {
  return (
    <dl class="host-figures">
      {rows.map(([label, value], index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function tableFigures(table: Table): Figure[] {
  const text = debugStateMessages;
  const { game, round, phase, seats } = table;
  const labels = shortLabels(seats);
  const names = (ids: (string | null)[]): string =>
    listText(ids.flatMap((id) => labels.get(id ?? "") ?? [])) || text.nobody();
  return [
    [text.game(), round ? text.gameAndRound({ game, round: round.number }) : game],
    [text.phase(), table.locked ? text.phaseLocked({ phase }) : phase],
    [text.seated(), names(seats.filter(({ gone }) => !gone).map(({ id }) => id))],
    [text.inPeril(), names([table.perilId])],
    [text.waitingFor(), names(waitingFor(table))],
    [text.houseRules(), rulesText(table.rules)],
    [text.lastEvent(), table.seq],
  ];
}

function memoryFigures({ table, process }: MemoryStats): Figure[] {
  const text = memoryMessages;
  const size = (bytes: number): string =>
    bytes < 1e6 ? text.kilobytes({ size: bytes / 1e3 }) : text.megabytes({ size: bytes / 1e6 });
  const minutes = Math.floor(process.uptimeSeconds / 60);
  return [
    [text.state(), size(table.stateBytes)],
    [text.events(), table.events],
    [text.commands(), table.rememberedCommands],
    [text.displays(), table.subscribers],
    [text.memory(), size(process.rss)],
    [text.heap(), text.heapUsed({ used: size(process.heapUsed), total: size(process.heapTotal) })],
    [text.tables(), process.loadedTables],
    [text.uptime(), text.hoursAndMinutes({ hours: Math.floor(minutes / 60), minutes: minutes % 60 })],
  ];
}

/** Saves the state that is on show. A link to the route would fetch a later one. */
function download(filename: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
