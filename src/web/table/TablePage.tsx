import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { liveText } from "../../messages/en/live-display.ts";
import { displayText } from "../../messages/en/table-display.ts";
import { tablePageText } from "../../messages/en/table-page.ts";
import { isTurnOf, may } from "../../protocol/permissions.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import { tableLabel } from "../../protocol/text/table-name.ts";
import { StatusArt } from "../art/StatusArt.tsx";
import { useFetch } from "../hooks/use-fetch.ts";
import { HostButton } from "../host/HostButton.tsx";
import { LanguageButton } from "../language/LanguageButton.tsx";
import { redraws } from "../live/redraws.ts";
import { openTable, type TableClient } from "../live/table-client.ts";
import { ProfileButton } from "../profile/ProfileButton.tsx";
import { PastGames } from "../replay/PastGames.tsx";
import { clubPath } from "../routes.ts";
import { tags } from "../tags.tsx";
import { startAlerts } from "./alerts/alerts.ts";
import { MuteButton } from "./alerts/MuteButton.tsx";
import { Hud } from "./controls/Hud.tsx";
import { LeaveButton } from "./controls/LeaveButton.tsx";
import { Lobby } from "./controls/Lobby.tsx";
import { RemoveBot } from "./controls/LobbyActions.tsx";
import { createPlayerControls, type PlayerControls } from "./controls/player-controls.ts";
import { Leaderboard } from "./display/Leaderboard.tsx";
import { Log } from "./display/Log.tsx";
import { NumberBoard } from "./display/NumberBoard.tsx";
import { Queue } from "./display/Queue.tsx";
import { Seats } from "./display/Seats.tsx";
import { Status } from "./display/Status.tsx";
import { Tabletop } from "./display/Tabletop.tsx";
import { TurnClock } from "./display/TurnClock.tsx";
import { Effects } from "./Effects.tsx";
import { Commitment } from "./ending/Commitment.tsx";
import { resultsShown, useEnding, useEndingModule } from "./ending/use-ending.ts";
import { nightAt, nightParts } from "./night.ts";
import { Notices } from "./notices/Notices.tsx";
import { ReportButton } from "./report/ReportButton.tsx";
import { followScenes, type Scene } from "./scene.ts";
import { RulesButton } from "./teaching/RulesButton.tsx";
import { Welcome } from "./teaching/Welcome.tsx";
import { useLeaderboard } from "./use-leaderboard.ts";
import { useNightAt } from "./use-night.ts";
import { vendettaPlay } from "./vendetta/lazy.ts";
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
  useNightAt(table, code);

  if (table.connectionState.value === "not_found") return <NoTable code={code} closed={table.closed.value} />;
  const scene = scenes.scene.value;
  if (scene) return <OpenTable table={table} scene={scene} controls={controls} />;
  return (
    <main class="table-notice">
      <StatusArt kind="title" />
      <h1>{displayText.brand()}</h1>
      <p role="status">{table.loadingText.value}</p>
    </main>
  );
}

interface Props {
  table: TableClient;
  scene: Scene;
  controls: PlayerControls;
}

function OpenTable({ table, scene, controls }: Props): JSX.Element {
  const { view } = scene;
  const youId = table.youId.value;
  const live = table.connectionState.value === "live";
  const lobby = view.phase === "lobby";
  const { rows, showMore } = useLeaderboard(view.code, view.leaderboardSeq, live);
  const ending = useEnding(view, table.seen.value);
  const results = useEndingModule(() => import("./ending/Results.tsx"), view, ending.seen);
  const vendetta = vendettaPlay(view);
  const night = nightParts.value;
  const signedOut = table.signedOut.value;
  const dialog = useFetch(signedOut ? () => import("./SignedOut.tsx") : null, []).data;

  function forgetSignOut(): void {
    table.signedOut.value = null;
  }

  return (
    <div class="table-page" data-phase={view.phase}>
      <header class="table-bar">
        <a href="./">
          <span>{displayText.brand()}</span>
        </a>
        <div class="table-title">
          <h1 translate={false}>
            <bdi>{tableLabel(view.name)}</bdi>
          </h1>
          {night?.link ?? (
            <span class="table-code" translate={false}>
              {tablePageText.code({ code: view.code, hidden: (text) => <span class="sr-only">{text}</span> })}
            </span>
          )}
        </div>
        <LeaveButton view={view} youId={youId} controls={controls} />
        <HostButton table={table} />
        <RulesButton mode={view.rules.mode} />
        <MuteButton />
        <LanguageButton />
        <ProfileButton />
        <p class="table-link" role="status">
          {!live && liveText.reconnecting()}
        </p>
      </header>
      <main>
        <Notices table={table} scene={scene} youId={youId} />
        <div class="table-stage">
          <Tabletop
            key={redraws.value}
            covered={resultsShown.value}
            seats={
              <>
                <Seats
                  scene={scene}
                  youId={youId}
                  extra={(player) =>
                    lobby
                      ? player.bot &&
                        may(view, youId, { type: "kick", playerId: player.id }) && (
                          <RemoveBot bot={player} controls={controls} />
                        )
                      : vendetta && (
                          <vendetta.TargetButton view={view} player={player} table={table} controls={controls} />
                        )
                  }
                />
                <Queue view={view} youId={youId} />
              </>
            }
          >
            <Status scene={scene} youId={youId} />
            {results.data && <results.data.LastGameRow view={view} ending={ending} />}
            {results.error && ending.seen && <p role="status">{tablePageText.diceCheckFailed()}</p>}
            <TurnClock view={view} now={table.now} youId={youId} />
            {lobby ? (
              nightAt(view) ? (
                night?.lobby
              ) : (
                <Lobby view={view} youId={youId} controls={controls} />
              )
            ) : (
              <Welcome view={view} youId={youId}>
                <NumberBoard view={view} youId={youId} choice={controls.choice.value} giftDue={isTurnOf(view, youId)} />
              </Welcome>
            )}
          </Tabletop>
          {results.data && <results.data.Results table={table} scene={scene} controls={controls} ending={ending} />}
        </div>
        <Hud scene={scene} table={table} controls={controls} />
      </main>
      <aside class="table-side">
        {/* The log must not show a roll while the die is in the air. */}
        <Log lines={table.log.value.filter(({ seq }) => seq <= view.seq)} />
        <Leaderboard rows={rows} youId={youId} onMore={showMore} />
        <PastGames code={view.code} lastGame={view.phase === "finished" ? view.game : view.game - 1} />
        {view.clubCode && (
          <a class="button" href={clubPath(view.clubCode)}>
            {tablePageText.club()}
          </a>
        )}
        <Commitment view={view} />
        <ReportButton view={view} youId={youId} rows={rows} />
      </aside>
      <Effects table={table} class="table-confetti" />
      {signedOut && dialog && <dialog.SignedOut reason={signedOut.message} onClose={forgetSignOut} />}
    </div>
  );
}

function NoTable({ code, closed }: { code: string; closed: Refusal | null }): JSX.Element {
  return (
    <main class="table-notice">
      <StatusArt kind="no_shield" />
      <h1>{closed ? liveText.tableClosed() : liveText.noSuchTable()}</h1>
      <p>{closed?.message ?? tablePageText.unknownCode({ ...tags, code: code.toUpperCase() })}</p>
      <a class="button primary" href="./">
        {tablePageText.home()}
      </a>
    </main>
  );
}
