import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { StatusKind } from "../../game/table.ts";
import { statusTitles } from "../../messages/en/captions.ts";
import { StatusArt } from "../art/StatusArt.tsx";
import type { TableClient } from "../live/table-client.ts";
import { confettiOn } from "../table/confetti.ts";
import { NumberBoard } from "../table/display/NumberBoard.tsx";
import { Status } from "../table/display/Status.tsx";
import { TableDie } from "../table/display/TableDie.tsx";
import { TurnClock } from "../table/display/TurnClock.tsx";
import { useEnding } from "../table/ending/use-ending.ts";
import type { Scene } from "../table/scene.ts";
import { JoinSign } from "./JoinSign.tsx";
import type { BoardOptions, Panel } from "./options.ts";
import { Ranking } from "./Ranking.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import "./Play.css";

interface Props {
  table: TableClient;
  scene: Scene;
  options: BoardOptions;
}

/** The whole board, or the one panel that was asked for. */
export function BoardLayout({ table, scene, options: { panel, codeHidden } }: Props): JSX.Element {
  const { view } = scene;
  const live = table.connectionState.value === "live";
  const { summary } = useEnding(view, table.seen.value);
  const panels: Record<Panel, JSX.Element> = {
    scoreboard: <Scoreboard scene={scene} />,
    status: (
      <div class="wall-status">
        <Status scene={scene} summary={summary} />
        <div class="wall-clock">
          <TurnClock view={view} now={table.now} />
        </div>
      </div>
    ),
    leaderboard: <Ranking view={view} live={live} />,
    dice: <LoneDie scene={scene} />,
  };
  const showsStatus = panel === null || panel === "status";

  return (
    <main id="wall" data-panel={panel ?? "all"} data-phase={view.phase}>
      <h1 class={panel ? "sr-only" : "wall-name"}>
        <bdi>{view.name}</bdi>
      </h1>
      <div class="wall-alerts" role="status">
        {view.locked && !showsStatus && <p>GAME LOCKED</p>}
        {!live && <p>Reconnecting…</p>}
      </div>
      {panel ? (
        panels[panel]
      ) : (
        <>
          {panels.scoreboard}
          <div class="wall-felt">
            {panels.status}
            {view.phase === "lobby" ? (
              <JoinSign view={view} live={live} hidden={codeHidden} />
            ) : (
              // Only a picture here: the scoreboard tells a screen reader who holds what.
              <div class="wall-numbers" aria-hidden="true" inert>
                <NumberBoard view={view} />
              </div>
            )}
          </div>
          {panels.leaderboard}
        </>
      )}
      {showsStatus && <Effects table={table} />}
    </main>
  );
}

/** Never empty: between games it shows the last roll, or a d6 at rest. */
function LoneDie({ scene }: { scene: Scene }): JSX.Element {
  const { view } = scene;
  return (
    <section class="wall-die" aria-label="Die">
      <TableDie scene={{ ...scene, view: { ...view, die: view.die ?? 6, lastGame: null } }} />
    </section>
  );
}

function Effects({ table }: { table: TableClient }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => (canvas.current ? table.onEvent(confettiOn(canvas.current)) : undefined), [table]);
  // Fetched now, like the artwork below: a chunk that fails in an outage stays failed until a reload.
  useEffect(() => void Promise.allSettled([import("uqr"), import("canvas-confetti")]), []);
  return (
    <div class="wall-effects" aria-hidden="true">
      <canvas ref={canvas} />
      <div hidden>
        {Object.keys(statusTitles).map((kind) => (
          <StatusArt key={kind} kind={kind as StatusKind} />
        ))}
      </div>
    </div>
  );
}
