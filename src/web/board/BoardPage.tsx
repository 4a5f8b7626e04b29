import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { boardText } from "../../messages/en/board-page.ts";
import { liveText } from "../../messages/en/live-display.ts";
import { displayText } from "../../messages/en/table-display.ts";
import { tableLabel } from "../../protocol/text/table-name.ts";
import { BoardLayout } from "./BoardLayout.tsx";
import { BoardMessage } from "./BoardMessage.tsx";
import { keepAwake } from "./keep-awake.ts";
import { type BoardOptions, boardOptionsIn } from "./options.ts";
import { useWatchedTable } from "./use-watched-table.ts";
import "./BoardPage.css";

/** A table for a room or a stream to watch. It has no controls, and never counts as a player being present. */
export function BoardPage({ code, search }: { code: string; search: string }): JSX.Element {
  const options = boardOptionsIn(search);
  if ("mistake" in options) return <BoardMessage title={boardText.noSuchDisplay()} text={options.mistake} />;
  return <Board code={code} options={options} />;
}

/** The server sends a board in its table's language, unless the address names another. */
function useReloadOnChange(language: string | undefined): void {
  const first = useRef(language);
  useEffect(() => {
    first.current ??= language;
    if (language && language !== first.current && !new URLSearchParams(location.search).has("lang")) location.reload();
  }, [language]);
}

function Board({ code, options }: { code: string; options: BoardOptions }): JSX.Element {
  const { table, scene } = useWatchedTable(code);
  useEffect(keepAwake, []);
  useEffect(() => {
    document.documentElement.classList.toggle("see-through", options.transparent);
  }, [options.transparent]);

  useReloadOnChange(table.view.value?.language);

  const name = scene?.view.name;
  useEffect(() => {
    document.title = name
      ? boardText.documentTitle({ table: tableLabel(name) })
      : boardText.documentTitleWithoutTable();
  }, [name]);

  const closed = table.closed.value;
  if (closed) return <BoardMessage title={liveText.tableClosed()} text={closed.message} />;
  if (table.connectionState.value === "not_found")
    return <BoardMessage title={liveText.noSuchTable()} text={boardText.unknownCode()} />;
  if (!scene) return <BoardMessage title={displayText.brand()} text={table.loadingText.value} />;
  return <BoardLayout table={table} scene={scene} options={options} />;
}
