import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isPlaying, type LastGame } from "../../../game/table.ts";
import { resultsText } from "../../../messages/en/results.ts";
import { hudText } from "../../../messages/en/table-page.ts";
import type { TableView } from "../../../protocol/view.ts";
import type { TableClient } from "../../live/table-client.ts";
import { tablePath } from "../../routes.ts";
import { storedSignal } from "../../storage.ts";
import type { PlayerControls } from "../controls/player-controls.ts";
import { deadlineFor, minutesAndSeconds, useSecondsUntil } from "../countdown.ts";
import { nightAt, nightParts } from "../night.ts";
import type { Scene } from "../scene.ts";
import { DiceMark } from "./DiceMark.tsx";
import { Feuds } from "./Feuds.tsx";
import { Places } from "./Places.tsx";
import { Share } from "./Share.tsx";
import { type Ending, resultsShown } from "./use-ending.ts";
import { useResults } from "./use-results.ts";
import { Winner } from "./Winner.tsx";
import "./Results.css";

/** Whether this tab last opened or dismissed the results, and of which game. */
const choice = storedSignal<{ game: number; open: boolean } | null>(
  `results ${location.pathname}`,
  null,
  "sessionStorage",
);

interface Props {
  table: TableClient;
  scene: Scene;
  controls: PlayerControls;
  ending: Ending;
}

/**
 * Covers the table from the end of a game that this tab saw until it is dismissed, or the viewer's next game starts.
 * It is not modal: the HUD stays in reach, with Start and the ways to a seat.
 */
export function Results(props: Props): JSX.Element | null {
  const { view, falling } = props.scene;
  const { lastGame } = view;
  const game = lastGame?.number ?? 0;
  // The scene may still be holding the victory when the next game has begun.
  const latest = props.table.view.value ?? view;
  const playing = isPlaying(latest) && latest.players.some(({ id }) => id === props.table.youId.value);
  const wanted = choice.value?.game === game ? choice.value.open : props.ending.seen?.game === game;
  const shown = wanted && !playing;
  useLayoutEffect(() => {
    resultsShown.value = shown;
    if (wanted && playing) choice.value = { game, open: false };
  }, [shown, wanted, playing]);
  // The deciding roll is left in view for a moment.
  const deciding = view.phase === "finished" && falling.length > 0;
  return lastGame && shown && !deciding ? <OpenResults key={game} {...props} lastGame={lastGame} /> : null;
}

function OpenResults({
  table,
  scene: { view },
  controls,
  ending,
  lastGame,
}: Props & { lastGame: LastGame }): JSX.Element {
  const game = lastGame.number;
  const youId = table.youId.value;
  const latest = table.view.value ?? view;
  const { finishers, story, feuds, feudsToShare } = useResults(view, lastGame);
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    // Focus is not taken from a menu or a field that is in use.
    if (document.activeElement?.closest("dialog, input")) return;
    box.current?.querySelector<HTMLElement>(".results-actions > button")?.focus({ preventScroll: true });
  }, []);

  function dismiss(): void {
    choice.value = { game, open: false };
  }

  function close(): void {
    dismiss();
    // The keyboard's focus would be lost with the results.
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".last-game > button")?.focus());
  }

  function rematch(): void {
    controls.rematch.request(game + 1);
    dismiss();
  }

  function closeOnEscape({ key, target }: KeyboardEvent): void {
    if (key === "Escape" && !(target as Element).closest("dialog")) close();
  }

  return (
    <section
      ref={box}
      class="results"
      aria-label={resultsText.label()}
      data-won={lastGame.winnerId !== null || undefined}
      onKeyDown={closeOnEscape}
    >
      <div class="results-body">
        <Winner game={game} finishers={finishers} youId={youId} />
        <Places finishers={finishers} youId={youId} />
        <Feuds lines={feuds} people={finishers} />
        <div class="results-story">
          <ul aria-label={resultsText.story()}>
            {story.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <a href={`${tablePath(view.code)}/games/${game}`}>{resultsText.replay()}</a>
        </div>
      </div>
      {nightParts.value?.result}
      <Meanwhile view={latest} table={table} />
      <div class="results-foot">
        <div class="results-actions">
          {mayRematch(latest, youId) && controls.rematch.requestedGame.value === null && (
            <button type="button" class="primary" onClick={rematch}>
              {hudText.rematch()}
            </button>
          )}
          <Share view={view} game={game} finishers={finishers} feuds={feudsToShare} />
        </div>
        <DiceMark view={view} ending={ending} />
      </div>
      <button type="button" class="results-close" aria-label={resultsText.close()} onClick={close}>
        ×
      </button>
    </section>
  );
}

function mayRematch(view: TableView, youId: string | null): boolean {
  const you = view.players.find(({ id, gone }) => id === youId && !gone);
  const played = !!view.lastGame?.placings.some(({ playerId }) => playerId === youId);
  return !!you && played && !nightAt(view) && (view.phase === "finished" || !you.ready);
}

/** What is happening behind the results that the viewer would not want to miss. */
function Meanwhile({ view, table }: { view: TableView; table: TableClient }): JSX.Element | null {
  const deadline = deadlineFor(view, table.youId.value);
  const seconds = useSecondsUntil(deadline, table.now);
  if (isPlaying(view)) return <p class="results-meanwhile">{resultsText.nextGame(view)}</p>;
  if (deadline === null) return null;
  return <p class="results-meanwhile">{resultsText.seatClock({ time: minutesAndSeconds(seconds) })}</p>;
}

/** What is left of the last game while its results are closed: the dice check, and the way back to them. */
export function LastGameRow({ view, ending }: { view: TableView; ending: Ending }): JSX.Element | null {
  if (resultsShown.value) return null;
  const game = isPlaying(view) ? undefined : view.lastGame?.number;
  return (
    <div class="last-game">
      <DiceMark view={view} ending={ending} />
      {game && (
        <button
          type="button"
          onClick={() => {
            choice.value = { game, open: true };
          }}
        >
          {resultsText.label()}
        </button>
      )}
    </div>
  );
}
