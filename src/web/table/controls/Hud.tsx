import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Hearts } from "../../art/Hearts.tsx";
import { SeatMark } from "../../art/SeatMark.tsx";
import { me } from "../../identity.ts";
import type { TableClient } from "../../live/table-client.ts";
import { Name } from "../display/Name.tsx";
import type { Scene } from "../scene.ts";
import { GameActions } from "./GameActions.tsx";
import { Headline } from "./Headline.tsx";
import { LobbyActions } from "./LobbyActions.tsx";
import type { PlayerControls } from "./player-controls.ts";
import { barrierOf } from "./standing.ts";
import "./Hud.css";

export function Hud({
  scene,
  table,
  controls,
}: {
  scene: Scene;
  table: TableClient;
  controls: PlayerControls;
}): JSX.Element {
  const { view } = scene;
  const youId = table.youId.value;
  const seat = view.players.findIndex(({ id, gone }) => id === youId && !gone);
  const you = view.players[seat];
  const visitor = me.value?.player;
  const barrier = barrierOf(view, youId);
  const lastTapped = useRef<string | null>(null);

  // The first half of a double tap can put another button under the finger: Ready becomes Not ready.
  function ignoreStrayTap(event: MouseEvent): void {
    const tapped = (event.target as Element).textContent;
    if (event.detail > 1 && tapped !== lastTapped.current) event.stopPropagation();
    else lastTapped.current = tapped;
  }

  return (
    <section
      class={you ? `hud seat-${seat}` : "hud"}
      aria-label="Your HUD"
      onClickCapture={ignoreStrayTap}
      data-peril={(you && view.perilId === youId) || undefined}
      data-turn={(you && !barrier && view.waitingFor.includes(you.id)) || undefined}
    >
      <div class="hud-refusal">{controls.refusal.value && <p role="alert">{controls.refusal.value}</p>}</div>
      <div class="hud-facts">
        <div class="hud-you">
          {you ? (
            <>
              <SeatMark seat={seat} />
              <Name person={you} among={view.players} />
              <Hearts lives={you.lives} max={view.rules.lives} />
              {you.picks.length > 0 && <span class="hud-picks">Picks: {you.picks.join(", ")}</span>}
            </>
          ) : (
            <>
              {visitor && <Name person={visitor} among={view.players} />}
              <span class="hud-picks">Watching</span>
            </>
          )}
        </div>
        <Headline view={view} table={table} controls={controls} />
      </div>
      {barrier ? (
        <div class="hud-actions">
          <p class="hud-prompt" role="alert">
            {barrier}
          </p>
        </div>
      ) : view.phase === "lobby" ? (
        <LobbyActions view={view} you={you} table={table} controls={controls} />
      ) : (
        <GameActions scene={scene} you={you} now={table.now} controls={controls} />
      )}
    </section>
  );
}
