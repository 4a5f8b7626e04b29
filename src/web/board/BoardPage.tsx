import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { StatusArt } from "../art/StatusArt.tsx";
import { openTable } from "../live/live-table.ts";
import { stage } from "../table/scene.ts";
import { keepAwake } from "./keep-awake.ts";
import { type BoardOptions, boardOptionsIn } from "./options.ts";
import { Wall } from "./Wall.tsx";
import "./BoardPage.css";

/** A table for a room or a stream to watch. It has no controls, and never counts as a player being present. */
export function BoardPage({ code, search }: { code: string; search: string }): JSX.Element {
  const options = boardOptionsIn(search);
  if ("mistake" in options) return <Notice title="No such display" text={options.mistake} />;
  return <Board code={code} options={options} />;
}

function Board({ code, options }: { code: string; options: BoardOptions }): JSX.Element {
  const table = useMemo(() => openTable(code, { watchOnly: true }), [code]);
  const staging = useMemo(() => stage(table.view), [table]);
  useEffect(() => table.close, [table]);
  useEffect(() => staging.close, [staging]);
  useEffect(keepAwake, []);
  useEffect(() => {
    document.documentElement.classList.toggle("see-through", options.transparent);
  }, [options.transparent]);

  const scene = staging.scene.value;
  const name = scene?.view.name;
  useEffect(() => {
    document.title = name ? `${name} · Peril Dice board` : "Peril Dice board";
  }, [name]);

  if (table.link.value === "not_found")
    return <Notice title="No such table" text="No table here has the code in this address." />;
  if (!scene) return <Notice title="Peril Dice" text={table.wait.value} />;
  return <Wall table={table} scene={scene} options={options} />;
}

function Notice({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <main class="wall-notice">
      <StatusArt kind="title" />
      <h1>{title}</h1>
      <p role="status">{text}</p>
    </main>
  );
}
