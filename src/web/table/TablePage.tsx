import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { isHost } from "../../game/seats.ts";
import type { StatusKind } from "../../game/table.ts";
import { statusTitles } from "../../messages/en/captions.ts";
import { StatusArt } from "../art/StatusArt.tsx";
import { HostButton } from "../host/HostButton.tsx";
import { type LiveTable, openTable } from "../live/live-table.ts";
import { redraws } from "../live/redraws.ts";
import { ProfileButton } from "../profile/ProfileButton.tsx";
import { PastGames } from "../replay/PastGames.tsx";
import { attentionAt } from "./attention/attention.ts";
import { MuteButton } from "./attention/MuteButton.tsx";
import { confettiOn } from "./confetti.ts";
import { HouseRules } from "./controls/HouseRules.tsx";
import { Hud } from "./controls/Hud.tsx";
import { type Hand, handAt } from "./controls/hand.ts";
import { LeaveButton } from "./controls/LeaveButton.tsx";
import { RemoveBot } from "./controls/LobbyActions.tsx";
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
import { type Scene, stage } from "./scene.ts";
import { useLeaderboardPages } from "./use-leaderboard.ts";
import "./TablePage.css";

export function TablePage({ code }: { code: string }): JSX.Element {
  const { table, staging, hand, attention } = useMemo(() => {
    const table = openTable(code);
    const staging = stage(table.view);
    return { table, staging, hand: handAt(table), attention: attentionAt(table, staging.scene) };
  }, [code]);
  useEffect(
    () => () => {
      for (const part of [attention, hand, staging, table]) part.close();
    },
    [table, staging, hand, attention],
  );

  if (table.link.value === "not_found") return <NoSuchTable code={code} />;
  const scene = staging.scene.value;
  if (scene) return <Room table={table} scene={scene} hand={hand} />;
  return (
    <main class="table-notice">
      <StatusArt kind="title" />
      <h1>Peril Dice</h1>
      <p role="status">{table.wait.value}</p>
    </main>
  );
}

function Room({ table, scene, hand }: { table: LiveTable; scene: Scene; hand: Hand }): JSX.Element {
  const { view } = scene;
  const youId = table.youId.value;
  const live = table.link.value === "live";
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
        <LeaveButton view={view} youId={youId} hand={hand} />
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
              extra={(player) => hosting && player.bot && <RemoveBot bot={player} hand={hand} />}
            />
          }
        >
          <Status scene={scene} tale={ending.tale} />
          <DiceMark view={view} ending={ending} />
          <TurnClock view={view} now={table.now} />
          {lobby ? (
            <div class="table-lobby">
              <Invite code={view.code} />
              <HouseRules
                rules={view.rules}
                onChange={hosting ? (rules) => hand.send({ type: "set_rules", rules }) : undefined}
              />
            </div>
          ) : (
            <NumberBoard view={view} choice={hand.choice.value} />
          )}
        </Tabletop>
        <Hud scene={scene} table={table} hand={hand} />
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
