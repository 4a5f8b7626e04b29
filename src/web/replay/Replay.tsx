import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { OddsHistory } from "../../protocol/schemas/past-games.ts";
import { gameSummaryOf } from "../../protocol/text/game-summary.ts";
import type { GameRecord } from "../../records/game-record.ts";
import { playbackOf, type Step } from "../../records/playback.ts";
import { tablePath } from "../routes.ts";
import { Log } from "../table/display/Log.tsx";
import { shortLabels } from "../table/display/Name.tsx";
import { NumberBoard } from "../table/display/NumberBoard.tsx";
import { Seats } from "../table/display/Seats.tsx";
import { Status } from "../table/display/Status.tsx";
import { Tabletop } from "../table/display/Tabletop.tsx";
import { OddsChart } from "./OddsChart.tsx";
import { createPlayhead } from "./playhead.ts";
import { ReplayControls } from "./ReplayControls.tsx";
import "./Replay.css";

export interface Game {
  /** Where its record is served. */
  path: string;
  record: GameRecord;
  odds: OddsHistory;
}

export function Replay({ code, game: { path, record, odds } }: { code: string; game: Game }): JSX.Element | null {
  const playback = useMemo(() => playbackOf(record, odds), [record, odds]);
  const playhead = useMemo(() => createPlayhead(playback), [playback]);
  useEffect(() => playhead.close, [playhead]);
  useEffect(() => {
    document.title = `Replay of game ${record.number} · Peril Dice`;
  }, [record]);

  const scene = playhead.scene.value;
  if (!scene) return null;
  // Taken from the scene, so that nothing gives a roll away while the die is in the air.
  const step = playback.steps.find(({ view }) => view === scene.view) ?? playback.steps[0];
  const lines = playback.lines.filter(({ seq }) => seq <= scene.view.seq);
  const cutShort = step.kind === "reset" || (step.kind === "departure" && scene.view.phase !== "finished");

  return (
    <div class="table-page replay-page">
      <header class="table-bar">
        <a href="./">
          <span>Peril Dice</span>
        </a>
        <h1>Replay of game {record.number}</h1>
        <nav aria-label="Table">
          <a class="replay-back" href={tablePath(code)}>
            Back to the table
          </a>
        </nav>
      </header>
      <main>
        <Tabletop seats={<Seats scene={scene} />}>
          {cutShort ? (
            <section class="replay-interruption" aria-label="Status">
              <h2>{step.kind === "reset" ? "Game reset" : "An empty chair"}</h2>
              <p>{lines.at(-1)?.text}</p>
            </section>
          ) : (
            <>
              <Status scene={scene} />
              <NumberBoard view={scene.view} />
            </>
          )}
        </Tabletop>
        <ReplayControls playhead={playhead} stepText={stepText(step, record.rolls.length)} />
      </main>
      <aside class="replay-side">
        {odds.points.length > 0 && <OddsChart players={record.players} points={odds.points} current={step.point} />}
        <section class="replay-tale panel" aria-label="The tale">
          <h2>The tale</h2>
          <p>{gameSummaryOf(record, odds, shortLabels(record.players)).join(" ")}</p>
          <a href={`${path}?download=1`} download>
            Download the record
          </a>
        </section>
        <Log lines={lines} />
      </aside>
    </div>
  );
}

function stepText({ kind, rolls }: Step, total: number): string {
  if (kind === "picks") return `Picks for roll ${rolls + 1} of ${total}`;
  if (kind === "roll") return `Roll ${rolls} of ${total}`;
  return { start: "The start", departure: "A departure", reset: "The reset" }[kind];
}
