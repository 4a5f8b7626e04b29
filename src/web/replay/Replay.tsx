import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { feudText } from "../../messages/en/feuds.ts";
import { replaySteps, replayText } from "../../messages/en/replay.ts";
import { displayText } from "../../messages/en/table-display.ts";
import type { OddsHistory } from "../../protocol/schemas/past-games.ts";
import { feudStoryOf } from "../../records/feud-story.ts";
import type { GameRecord } from "../../records/game-record.ts";
import { gameStoryOf } from "../../records/game-story.ts";
import { playbackOf } from "../../records/playback.ts";
import { LanguageButton } from "../language/LanguageButton.tsx";
import { tablePath } from "../routes.ts";
import { Log } from "../table/display/Log.tsx";
import { shortLabels } from "../table/display/Name.tsx";
import { NumberBoard } from "../table/display/NumberBoard.tsx";
import { Seats } from "../table/display/Seats.tsx";
import { Status } from "../table/display/Status.tsx";
import { Tabletop } from "../table/display/Tabletop.tsx";
import { Feuds } from "../table/ending/Feuds.tsx";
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
    document.title = replayText.documentTitle({ game: record.number });
  }, [record]);

  const scene = playhead.scene.value;
  if (!scene) return null;
  // Taken from the scene, so that nothing gives a roll away while the die is in the air.
  const step = playback.steps.find(({ view }) => view === scene.view) ?? playback.steps[0];
  const lines = playback.lines.filter(({ seq }) => seq <= scene.view.seq);
  const roll = step.kind === "picks" ? step.rolls + 1 : step.rolls;
  const cutShort = step.kind === "reset" || (step.kind === "departure" && scene.view.phase !== "finished");

  return (
    <div class="table-page replay-page">
      <header class="table-bar">
        <a href="./">
          <span>{displayText.brand()}</span>
        </a>
        <h1>{replayText.heading({ game: record.number })}</h1>
        <nav aria-label={replayText.navigation()}>
          <a class="replay-back" href={tablePath(code)}>
            {replayText.back()}
          </a>
        </nav>
        <LanguageButton />
      </header>
      <main>
        <Tabletop seats={<Seats scene={scene} />}>
          {cutShort ? (
            <section class="replay-interruption" aria-label={displayText.status()}>
              <h2>{step.kind === "reset" ? replayText.resetHeading() : replayText.departureHeading()}</h2>
              <p>{lines.at(-1)?.text}</p>
            </section>
          ) : (
            <>
              <Status scene={scene} />
              <NumberBoard view={scene.view} />
            </>
          )}
        </Tabletop>
        <ReplayControls
          playhead={playhead}
          stepText={replaySteps[step.kind]({ roll, total: record.rolls.length, mode: record.rules.mode })}
        />
      </main>
      <aside class="replay-side">
        {odds.points.length > 0 && <OddsChart players={record.players} points={odds.points} current={step.point} />}
        <ReplayFeuds record={record} />
        <section class="replay-summary panel" aria-label={replayText.summaryHeading()}>
          <h2>{replayText.summaryHeading()}</h2>
          <p>{gameStoryOf(record, odds, shortLabels(record.players)).join(" ")}</p>
          <a href={`${path}?download=1`} download>
            {replayText.download()}
          </a>
        </section>
        <Log lines={lines} />
      </aside>
    </div>
  );
}

/** Nothing for a game that had none, as no game of Classic does. */
function ReplayFeuds({ record }: { record: GameRecord }): JSX.Element | null {
  const { headlines, lines } = useMemo(() => feudStoryOf(record, shortLabels(record.players)), [record]);
  const rest = lines.filter((line) => !headlines.includes(line));
  if (headlines.length === 0) return null;
  return (
    <section class="replay-feuds panel">
      <h2>{feudText.heading()}</h2>
      <Feuds lines={headlines} people={record.players} />
      {rest.length > 0 && (
        <details>
          <summary>{feudText.more()}</summary>
          <Feuds lines={rest} people={record.players} />
        </details>
      )}
    </section>
  );
}
