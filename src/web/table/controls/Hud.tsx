import type { JSX } from "preact";
import { isPlaying } from "../../../game/table.ts";
import { hudText } from "../../../messages/en/table-page.ts";
import { shortList } from "../../../messages/messages.ts";
import { isTurnOf, whyNot } from "../../../protocol/permissions.ts";
import type { PlayerView } from "../../../protocol/view.ts";
import { Hearts } from "../../art/Hearts.tsx";
import { SeatMark } from "../../art/SeatMark.tsx";
import { me } from "../../identity.ts";
import type { TableClient } from "../../live/table-client.ts";
import { nightPath } from "../../routes.ts";
import { Name } from "../display/Name.tsx";
import { nightAt, nightParts } from "../night.ts";
import { ReactionButton } from "../reactions/ReactionButton.tsx";
import type { Scene } from "../scene.ts";
import { vendettaPlay } from "../vendetta/lazy.ts";
import { GameActions } from "./GameActions.tsx";
import { Headline } from "./Headline.tsx";
import { LobbyActions } from "./LobbyActions.tsx";
import type { PlayerControls } from "./player-controls.ts";
import { SeatRequest } from "./SeatRequest.tsx";
import "./Hud.css";

interface Props {
  scene: Scene;
  table: TableClient;
  controls: PlayerControls;
}

export function Hud({ scene, table, controls }: Props): JSX.Element {
  const { view } = scene;
  const youId = table.youId.value;
  const seat = view.players.findIndex(({ id, gone }) => id === youId && !gone);
  const you = view.players[seat];
  const vendetta = vendettaPlay(view);
  const visitor = me.value?.player;
  // A ban and a lock each refuse a join before anything else does, whether or not the player has a seat.
  const reason = whyNot(view, youId, { type: "join" })?.reason;
  const lockedText = you ? hudText.lockedSeated() : hudText.lockedWatching();
  const blockedText = (reason === "banned" && hudText.banned()) || (reason === "locked" && lockedText);

  return (
    <section
      class={you ? `hud seat-${seat}` : "hud"}
      aria-label={hudText.label()}
      data-peril={(you && view.perilId === youId) || undefined}
      data-turn={isTurnOf(view, youId) || undefined}
    >
      <div class="hud-refusal">{controls.refusal.value && <p role="alert">{controls.refusal.value}</p>}</div>
      <div class="hud-facts">
        <div class="hud-you">
          {you ? (
            <>
              <SeatMark seat={seat} />
              <Name person={you} among={view.players} />
              <Hearts lives={you.lives} max={view.rules.lives} />
              {you.picks.length > 0 && (
                <span class="hud-picks">
                  {vendetta?.heldText(you.picks) ?? hudText.picks({ numbers: shortList(you.picks) })}
                </span>
              )}
            </>
          ) : (
            <>
              {visitor && <Name person={visitor} among={view.players} />}
              <span class="hud-picks">{hudText.watching()}</span>
            </>
          )}
        </div>
        <Headline view={view} table={table} controls={controls} />
      </div>
      {blockedText ? (
        <div class="hud-actions">
          <p class="hud-prompt" role="alert">
            {blockedText}
          </p>
          <SeatRequest table={table} controls={controls} />
        </div>
      ) : (
        <Actions scene={scene} you={you} table={table} controls={controls} />
      )}
      <ReactionButton table={table} />
    </section>
  );
}

function Actions({ you, ...props }: Props & { you: PlayerView | undefined }): JSX.Element {
  const { view } = props.scene;
  const night = nightAt(view);
  const nightActions = nightParts.value?.actionsFor(view, you);
  if (nightActions) return nightActions;
  // Until the night's script has come, or if it never does.
  if (night && !(you && isPlaying(view))) {
    return (
      <p class="hud-actions">
        <a href={nightPath(night)}>{hudText.night()}</a>
      </p>
    );
  }
  if (view.phase === "lobby")
    return <LobbyActions view={view} you={you} table={props.table} controls={props.controls} />;
  // Watching, and asking for a rematch, are the same in both modes.
  if (!you || !isPlaying(view) || view.rules.mode === "classic") return <GameActions you={you} {...props} />;
  const vendetta = vendettaPlay(view);
  if (vendetta) return <vendetta.VendettaActions you={you} {...props} />;
  return (
    <p class="hud-actions" role="status">
      {vendetta === null && hudText.controlsFailed()}
    </p>
  );
}
