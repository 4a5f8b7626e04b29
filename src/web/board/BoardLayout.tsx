import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { boardText } from "../../messages/en/board-page.ts";
import { terms } from "../../messages/en/captions.ts";
import { liveText } from "../../messages/en/live-display.ts";
import { tableLabel } from "../../protocol/text/table-name.ts";
import type { TableClient } from "../live/table-client.ts";
import { NumberBoard } from "../table/display/NumberBoard.tsx";
import { Queue } from "../table/display/Queue.tsx";
import { Seats } from "../table/display/Seats.tsx";
import { Status } from "../table/display/Status.tsx";
import { TableDie } from "../table/display/TableDie.tsx";
import { TurnClock } from "../table/display/TurnClock.tsx";
import { Effects } from "../table/Effects.tsx";
import { Notices } from "../table/notices/Notices.tsx";
import type { Scene } from "../table/scene.ts";
import { FinalPlaces } from "./FinalPlaces.tsx";
import { fitCards } from "./fit.ts";
import { JoinSign } from "./JoinSign.tsx";
import type { BoardOptions, Panel } from "./options.ts";
import { Ranking } from "./Ranking.tsx";
import { useSize } from "./use-size.ts";
import { useSummary } from "./use-summary.ts";
import "./Scoreboard.css";
import "./Play.css";

interface Props {
  table: TableClient;
  scene: Scene;
  options: BoardOptions;
  /** In place of the table's name. */
  title?: string;
  /** In place of its leaderboard. */
  ranking?: JSX.Element;
}

/** The whole board, or the one panel that was asked for. */
export function BoardLayout({ table, scene, options, title, ranking }: Props): JSX.Element {
  const { panel, codeHidden, reactionsHidden } = options;
  const { view } = scene;
  const live = table.connectionState.value === "live";
  const summary = useSummary(view);
  const panels: Record<Panel, JSX.Element> = {
    scoreboard: (
      <div class="wall-players">
        <Scoreboard scene={scene} />
        <Queue view={view} />
      </div>
    ),
    status: (
      <div class="wall-status">
        <Status scene={scene} summary={summary} />
        <Notices table={table} scene={scene} />
        <div class="wall-clock">
          <TurnClock view={view} now={table.now} />
        </div>
      </div>
    ),
    leaderboard: ranking ?? <Ranking view={view} live={live} />,
    dice: <LoneDie scene={scene} />,
  };
  const showsStatus = panel === null || panel === "status";
  const showsEffects = showsStatus || panel === "scoreboard";
  // The deciding roll's numbers are left in view for a moment.
  const ended =
    view.phase === "lobby" || (view.phase === "finished" && scene.falling.length === 0) ? view.lastGame : null;
  // Fetched now: a chunk that fails in an outage stays failed until a reload, and nobody reloads a board.
  useEffect(() => {
    if (showsEffects)
      void Promise.allSettled([
        import("uqr"),
        import("../table/confetti.ts"),
        import("../table/notices/NoticeLine.tsx"),
        import("../table/reactions/rise.ts"),
      ]);
  }, [showsEffects]);

  return (
    <main
      id="wall"
      data-panel={panel ?? "all"}
      data-phase={view.phase}
      data-no-reactions={reactionsHidden || undefined}
    >
      <h1 class={panel ? "sr-only" : "wall-name"}>{title ?? <bdi translate={false}>{tableLabel(view.name)}</bdi>}</h1>
      <div class="wall-alerts" role="status">
        {view.locked && !showsStatus && <p>{terms.gameLocked()}</p>}
        {!live && <p>{liveText.reconnecting()}</p>}
      </div>
      {panel ? (
        panels[panel]
      ) : (
        <>
          {panels.scoreboard}
          <div class="wall-felt">
            {panels.status}
            {ended && <FinalPlaces key={ended.number} view={view} lastGame={ended} />}
            {view.phase === "lobby" && <JoinSign view={view} live={live} hidden={codeHidden} />}
            {view.phase !== "lobby" && !ended && (
              // Only a picture here: the scoreboard tells a screen reader who holds what.
              <div class="wall-numbers" aria-hidden="true" inert>
                <NumberBoard view={view} />
              </div>
            )}
          </div>
          {panels.leaderboard}
        </>
      )}
      {showsEffects && <Effects table={table} class="wall-effects" />}
    </main>
  );
}

/** Never empty: between games it shows the last roll, or a d6 at rest. */
function LoneDie({ scene }: { scene: Scene }): JSX.Element {
  const { view } = scene;
  return (
    <section class="wall-die" aria-label={boardText.die()}>
      <TableDie scene={{ ...scene, view: { ...view, die: view.die ?? 6, lastGame: null } }} />
    </section>
  );
}

function Scoreboard({ scene }: { scene: Scene }): JSX.Element {
  const [box, size] = useSize();
  const count = scene.view.players.length;
  const { shape, columns, rows, fontSize } = fitCards(count, size, scene.view.rules.mode);
  return (
    <div
      class="wall-scoreboard"
      ref={box}
      data-shape={shape}
      style={{ fontSize: `${fontSize}px`, "--across": columns, "--down": rows }}
    >
      <Seats scene={scene} />
      {count === 0 && !scene.view.reservedBy && <p class="wall-empty panel">{boardText.noPlayers()}</p>}
    </div>
  );
}
