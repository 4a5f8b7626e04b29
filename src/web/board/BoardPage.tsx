import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { boardText } from "../../messages/en/board-page.ts";
import { liveText } from "../../messages/en/live-display.ts";
import { displayText } from "../../messages/en/table-display.ts";
import { tableLabel } from "../../protocol/text/table-name.ts";
import { StatusArt } from "../art/StatusArt.tsx";
import { openTable } from "../live/table-client.ts";
import { followScenes } from "../table/scene.ts";
import { BoardLayout } from "./BoardLayout.tsx";
import { type BoardOptions, boardOptionsIn } from "./options.ts";
import "./BoardPage.css";

/** A table for a room or a stream to watch. It has no controls, and never counts as a player being present. */
export function BoardPage({ code, search }: { code: string; search: string }): JSX.Element {
  const options = boardOptionsIn(search);
  if ("mistake" in options) return <BoardMessage title={boardText.noSuchDisplay()} text={options.mistake} />;
  return <Board code={code} options={options} />;
}

function Board({ code, options }: { code: string; options: BoardOptions }): JSX.Element {
  const table = useMemo(() => openTable(code, { watchOnly: true }), [code]);
  const scenes = useMemo(() => followScenes(table.view), [table]);
  useEffect(() => table.close, [table]);
  useEffect(() => scenes.close, [scenes]);
  useEffect(keepAwake, []);
  useEffect(() => {
    document.documentElement.classList.toggle("see-through", options.transparent);
  }, [options.transparent]);

  const scene = scenes.scene.value;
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

function BoardMessage({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <main class="wall-notice">
      <StatusArt kind="title" />
      <h1>{title}</h1>
      <p role="status">{text}</p>
    </main>
  );
}

/** Keeps the screen on until the returned function is called. A browser drops the lock whenever the page is hidden. */
function keepAwake(): () => void {
  // Absent on plain http.
  if (!("wakeLock" in navigator)) return () => {};
  let held: Promise<WakeLockSentinel | null> | undefined;

  function release(): void {
    held?.then((lock) => lock?.release());
  }

  function take(): void {
    if (document.hidden) return;
    release();
    // Safari refuses until it is asked during a tap. Battery saver and a frame without the permission refuse too.
    held = navigator.wakeLock.request("screen").catch(() => null);
  }

  take();
  const watching = new AbortController();
  for (const type of ["visibilitychange", "pointerup", "click", "keydown"]) {
    document.addEventListener(type, take, { signal: watching.signal });
  }
  return () => {
    watching.abort();
    release();
  };
}
