import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { StatusArt } from "../art/StatusArt.tsx";
import { openTable } from "../live/table-client.ts";
import { followScenes } from "../table/scene.ts";
import { BoardLayout } from "./BoardLayout.tsx";
import { keepAwake } from "./keep-awake.ts";
import { type BoardOptions, boardOptionsIn } from "./options.ts";
import "./BoardPage.css";

/** A table for a room or a stream to watch. It has no controls, and never counts as a player being present. */
export function BoardPage({ code, search }: { code: string; search: string }): JSX.Element {
  const options = boardOptionsIn(search);
  if ("mistake" in options) return <BoardMessage title="No such display" text={options.mistake} />;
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
    document.title = name ? `${name} · Peril Dice board` : "Peril Dice board";
  }, [name]);

  if (table.connectionState.value === "not_found")
    return <BoardMessage title="No such table" text="No table here has the code in this address." />;
  if (!scene) return <BoardMessage title="Peril Dice" text={table.loadingText.value} />;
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
