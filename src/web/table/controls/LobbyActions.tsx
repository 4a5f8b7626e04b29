import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../../game/house-rules.ts";
import { isHost, unreadyOthers } from "../../../game/seats.ts";
import { listText } from "../../../messages/messages.ts";
import type { PlayerView, TableView } from "../../../protocol/view.ts";
import type { TableClient } from "../../live/table-client.ts";
import { NameForm } from "../../NameForm.tsx";
import { shortLabels } from "../display/Name.tsx";
import { RematchButton } from "./GameActions.tsx";
import type { PlayerControls } from "./player-controls.ts";

interface Props {
  view: TableView;
  you: PlayerView | undefined;
  table: TableClient;
  controls: PlayerControls;
}

export function LobbyActions({ view, you, table, controls }: Props): JSX.Element {
  const youId = table.youId.value;
  // Someone who sits down in this lobby has no match to play again.
  const [newcomer, setNewcomer] = useState(false);
  const host = isHost(view, youId);
  const starter = !!you && you.id === view.starterId;
  const full = view.players.length >= MAX_PLAYERS;
  const enough = view.players.length >= MIN_PLAYERS;
  const presserId = host ? youId : view.starterId;
  const startable = enough && unreadyOthers(view.players, presserId).length === 0;
  const offerRematch = !!you && !you.ready && !!view.lastGame && !newcomer && enough;

  // Join and Rematch vanish once pressed, and would take the keyboard's place with them.
  const actions = useRef<HTMLDivElement>(null);
  const standing = `${!!you} ${offerRematch}`;
  const shown = useRef(standing);
  useEffect(() => {
    if (shown.current !== standing && document.activeElement === document.body) {
      actions.current?.querySelector<HTMLElement>("button:enabled")?.focus();
    }
    shown.current = standing;
  }, [standing]);

  function join(): void {
    setNewcomer(true);
    controls.send({ type: "join" });
  }

  function joinNamed(): void {
    table.reconnect();
    join();
  }

  return (
    <div class="hud-actions" ref={actions}>
      <p class="hud-prompt" aria-live="polite">
        {full && !you && !host ? "Every seat is taken, but you can watch." : promptOf(view, presserId, youId)}
      </p>
      {!youId && !full && <NameForm action="Join the game" onNamed={joinNamed} />}
      {host && (
        <button type="button" disabled={full} onClick={() => controls.send({ type: "add_bot" })}>
          Add a bot
        </button>
      )}
      {youId && !you && (
        <button type="button" class="primary" disabled={full} onClick={join}>
          Join
        </button>
      )}
      {offerRematch && <RematchButton game={view.game} controls={controls} />}
      {you && !offerRematch && (you.ready || !(host && starter)) && (
        <button
          type="button"
          class={you.ready || starter ? undefined : "primary"}
          onClick={() => controls.send({ type: "ready", ready: !you.ready })}
        >
          {you.ready ? "Not ready" : "Ready"}
        </button>
      )}
      {(starter ? !offerRematch : host) && (
        <button type="button" class="primary" disabled={!startable} onClick={controls.start}>
          Start
        </button>
      )}
    </div>
  );
}

function promptOf(view: TableView, presserId: string | null, youId: string | null): string {
  if (view.players.length < MIN_PLAYERS) {
    return `Waiting for ${view.players.length === 0 ? "two players" : "a second player"}.`;
  }
  const labels = shortLabels(view.players);
  const unready = unreadyOthers(view.players, presserId).map(({ id }) =>
    id === youId ? "you" : (labels.get(id) ?? ""),
  );
  const named = unready.length > 3 ? [...unready.slice(0, 2), `${unready.length - 2} others`] : unready;
  if (named.length > 0) return `Waiting for ${listText(named)} to be ready.`;
  if (youId && presserId === youId) return "Everyone is ready.";
  return `Waiting for ${labels.get(presserId ?? "") ?? "the owner"} to start.`;
}

export function RemoveBot({ bot, controls }: { bot: PlayerView; controls: PlayerControls }): JSX.Element {
  return (
    <button
      type="button"
      class="remove-bot"
      aria-label={`Remove ${bot.name}`}
      onClick={() => controls.send({ type: "kick", playerId: bot.id })}
    >
      ×
    </button>
  );
}
