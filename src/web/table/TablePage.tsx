import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { isHost } from "../../game/seats.ts";
import type { StatusKind } from "../../game/table.ts";
import { statusTitles } from "../../messages/en/captions.ts";
import { StatusArt } from "../art/StatusArt.tsx";
import { HostButton } from "../host/HostButton.tsx";
import { redraws } from "../live/redraws.ts";
import { openTable, type TableClient } from "../live/table-client.ts";
import { ProfileButton } from "../profile/ProfileButton.tsx";
import { PastGames } from "../replay/PastGames.tsx";
import { startAlerts } from "./alerts/alerts.ts";
import { MuteButton } from "./alerts/MuteButton.tsx";
import { confettiOn } from "./confetti.ts";
import { HouseRules } from "./controls/HouseRules.tsx";
import { Hud } from "./controls/Hud.tsx";
import { LeaveButton } from "./controls/LeaveButton.tsx";
import { RemoveBot } from "./controls/LobbyActions.tsx";
import { createPlayerControls, type PlayerControls } from "./controls/player-controls.ts";
import { Invite } from "./display/Invite.tsx";
import { Leaderboard } from "./display/Leaderboard.tsx";
import { Log } from "./display/Log.tsx";
import { NumberBoard } from "./display/NumberBoard.tsx";
import { Seats } from "./display/Seats.tsx";
import { Status } from "./display/Status.tsx";
import { Tabletop } from "./display/Tabletop.tsx";
import { TurnClock } from "./display/TurnClock.tsx";
import { DiceMark } from "./ending/DiceMark.tsx";
import { useEnding } from "./ending/use-ending.ts";
import { followScenes, type Scene } from "./scene.ts";
import { useLeaderboardPages } from "./use-leaderboard.ts";
import "./TablePage.css";

export function TablePage({ code }: { code: string }): JSX.Element {
  const { table, scenes, controls, alerts } = useMemo(() => {
    const table = openTable(code);
    const scenes = followScenes(table.view);
    return { table, scenes, controls: createPlayerControls(table), alerts: startAlerts(table, scenes.scene) };
  }, [code]);
  useEffect(
    () => () => {
      for (const part of [alerts, controls, scenes, table]) part.close();
    },
    [table, scenes, controls, alerts],
  );

  if (table.connectionState.value === "not_found") return <NoSuchTable code={code} />;
  const scene = scenes.scene.value;
  if (scene) return <OpenTable table={table} scene={scene} controls={controls} />;
  return (
    <main class="table-notice">
      <StatusArt kind="title" />
      <h1>Peril Dice</h1>
      <p role="status">{table.loadingText.value}</p>
    </main>
  );
}

function OpenTable({
  table,
  scene,
  controls,
}: {
  table: TableClient;
  scene: Scene;
  controls: PlayerControls;
}): JSX.Element {
  const { view } = scene;
  const youId = table.youId.value;
  const live = table.connectionState.value === "live";
  const lobby = view.phase === "lobby";
  const hosting = lobby && isHost(view, youId);
  const { rows, showMore } = useLeaderboardPages(view.code, view.leaderboardSeq, live);
  const ending = useEnding(view, table.seen.value);
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => (canvas.current ? table.onEvent(confettiOn(canvas.current)) : undefined), [table]);

  return (
    <div class="table-page" data-phase={view.phase}>
      <header class="table-bar">
        <a href="./">
          <span>Peril Dice</span>
        </a>
        <h1>
          <bdi>{view.name}</bdi>
        </h1>
        <span class="table-code">
          <span class="sr-only">Table code </span>
          {view.code}
        </span>
        <LeaveButton view={view} youId={youId} controls={controls} />
        <HostButton table={table} />
        <MuteButton />
        <ProfileButton />
        <p class="table-link" role="status">
          {!live && "Reconnecting…"}
        </p>
      </header>
      <main>
        <Tabletop
          key={redraws.value}
          seats={
            <Seats
              scene={scene}
              youId={youId}
              extra={(player) => hosting && player.bot && <RemoveBot bot={player} controls={controls} />}
            />
          }
        >
          <Status scene={scene} summary={ending.summary} />
          <DiceMark view={view} ending={ending} />
          <TurnClock view={view} now={table.now} />
          {lobby ? (
            <div class="table-lobby">
              <Invite code={view.code} />
              <HouseRules
                rules={view.rules}
                onChange={hosting ? (rules) => controls.send({ type: "set_rules", rules }) : undefined}
              />
            </div>
          ) : (
            <NumberBoard view={view} choice={controls.choice.value} />
          )}
        </Tabletop>
        <Hud scene={scene} table={table} controls={controls} />
      </main>
      <aside class="table-side">
        {/* The log must not tell of a roll while the die is in the air. */}
        <Log lines={table.log.value.filter(({ seq }) => seq <= view.seq)} />
        <Leaderboard rows={rows} youId={youId} onMore={showMore} />
        <PastGames code={view.code} lastGame={view.phase === "finished" ? view.game : view.game - 1} />
      </aside>
      {/* Fetched ahead, so that no status opens on a blank. */}
      <div hidden>
        {(Object.keys(statusTitles) as StatusKind[]).map((kind) => (
          <StatusArt key={kind} kind={kind} />
        ))}
      </div>
      <div class="table-confetti" aria-hidden="true">
        <canvas ref={canvas} />
      </div>
    </div>
  );
}

function NoSuchTable({ code }: { code: string }): JSX.Element {
  return (
    <main class="table-notice">
      <StatusArt kind="no_shield" />
      <h1>No such table</h1>
      <p>
        No table here has the code <bdi>{code.toUpperCase()}</bdi>. Check it with whoever invited you, or open a table
        of your own.
      </p>
      <a class="button primary" href="./">
        Back to Peril Dice
      </a>
    </main>
  );
}
