import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { MIN_PLAYERS } from "../../../game/house-rules.ts";
import { unreadyOthers } from "../../../game/seats.ts";
import { lobbyText } from "../../../messages/en/table-page.ts";
import { hasRoleFor, may, whyNot } from "../../../protocol/permissions.ts";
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
  const host = hasRoleFor(view, youId, { type: "add_bot" });
  const starter = !!you && you.id === view.starterId;
  const full = whyNot(view, youId, { type: "join" })?.reason === "table_full";
  const enough = view.players.length >= MIN_PLAYERS;
  const presserId = host ? youId : view.starterId;
  const offerRematch = !!you && !you.ready && !!view.lastGame && !newcomer && enough;

  // Join and Rematch vanish once pressed, and the keyboard's focus would be lost with them.
  const actions = useRef<HTMLDivElement>(null);
  const buttonsKey = `${!!you} ${offerRematch}`;
  const shown = useRef(buttonsKey);
  useEffect(() => {
    if (shown.current !== buttonsKey && document.activeElement === document.body) {
      actions.current?.querySelector<HTMLElement>("button:enabled")?.focus();
    }
    shown.current = buttonsKey;
  }, [buttonsKey]);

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
        {full && !host ? lobbyText.full() : promptOf(view, presserId, youId)}
      </p>
      {!youId && !full && <NameForm action={lobbyText.joinWithName()} onNamed={joinNamed} />}
      {host && (
        <button
          type="button"
          disabled={!may(view, youId, { type: "add_bot" })}
          onClick={() => controls.send({ type: "add_bot" })}
        >
          {lobbyText.addBot()}
        </button>
      )}
      {youId && !you && (
        <button type="button" class="primary" disabled={full} onClick={join}>
          {lobbyText.join()}
        </button>
      )}
      {offerRematch && <RematchButton game={view.game} controls={controls} />}
      {you && !offerRematch && (you.ready || !(host && starter)) && (
        <button
          type="button"
          class={you.ready || starter ? undefined : "primary"}
          onClick={() => controls.send({ type: "ready", ready: !you.ready })}
        >
          {you.ready ? lobbyText.notReady() : lobbyText.ready()}
        </button>
      )}
      {(starter ? !offerRematch : host) && (
        <button type="button" class="primary" disabled={!may(view, youId, { type: "start" })} onClick={controls.start}>
          {lobbyText.start()}
        </button>
      )}
    </div>
  );
}

function promptOf(view: TableView, presserId: string | null, youId: string | null): string {
  if (view.players.length < MIN_PLAYERS) return lobbyText.tooFew({ seated: view.players.length });
  const labels = shortLabels(view.players);
  const unready = unreadyOthers(view.players, presserId).map(({ id }) =>
    id === youId ? lobbyText.you() : (labels.get(id) ?? ""),
  );
  const names =
    unready.length > 3 ? [...unready.slice(0, 2), lobbyText.others({ count: unready.length - 2 })] : unready;
  if (names.length > 0) return lobbyText.unready({ names });
  if (youId && presserId === youId) return lobbyText.allReady();
  const name = labels.get(presserId ?? "");
  return name ? lobbyText.awaitingStarter({ name }) : lobbyText.awaitingOwner();
}

export function RemoveBot({ bot, controls }: { bot: PlayerView; controls: PlayerControls }): JSX.Element {
  return (
    <button
      type="button"
      class="remove-bot"
      aria-label={lobbyText.removeBot({ name: bot.name })}
      onClick={() => controls.send({ type: "kick", playerId: bot.id })}
    >
      ×
    </button>
  );
}
