import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { MIN_PLAYERS } from "../../../game/house-rules.ts";
import { isQueued, unreadyOthers } from "../../../game/seats.ts";
import { lobbyText } from "../../../messages/en/table-page.ts";
import { hasRoleFor, may } from "../../../protocol/permissions.ts";
import type { PlayerView, TableView } from "../../../protocol/view.ts";
import type { TableClient } from "../../live/table-client.ts";
import { shortLabels } from "../display/Name.tsx";
import { resultsShown } from "../ending/use-ending.ts";
import { CommandButton } from "./CommandButton.tsx";
import { RematchButton } from "./GameActions.tsx";
import type { PlayerControls } from "./player-controls.ts";
import { queuePrompt, SeatRequest } from "./SeatRequest.tsx";

interface Props {
  view: TableView;
  you: PlayerView | undefined;
  table: TableClient;
  controls: PlayerControls;
}

export function LobbyActions({ view, you, table, controls }: Props): JSX.Element {
  const youId = table.youId.value;
  const host = hasRoleFor(view, youId, { type: "add_bot" });
  const starter = !!you && you.id === view.starterId;
  const enough = view.players.length >= MIN_PLAYERS;
  const presserId = host ? youId : view.starterId;
  const playedLast = !!view.lastGame?.placings.some(({ playerId }) => playerId === youId);
  const offerRematch = !!you && !you.ready && playedLast && enough;
  const queued = isQueued(view, youId);
  // An unseated host needs to know whom Start waits for more than that the table is full.
  const prompt = (!you && (queued || !host) && queuePrompt(view, youId)) || promptOf(view, presserId, youId);

  // Join and Rematch vanish once pressed, and the keyboard's focus would be lost with them.
  const actions = useRef<HTMLDivElement>(null);
  const buttonsKey = `${!!you} ${queued} ${offerRematch}`;
  const shown = useRef(buttonsKey);
  useEffect(() => {
    if (shown.current !== buttonsKey && document.activeElement === document.body) {
      actions.current?.querySelector<HTMLElement>("button:enabled")?.focus();
    }
    shown.current = buttonsKey;
  }, [buttonsKey]);

  return (
    <div class="hud-actions" ref={actions}>
      <p class="hud-prompt" aria-live="polite">
        {prompt}
      </p>
      {host && (
        <button
          type="button"
          data-repeatable
          aria-busy={!!controls.pending("add_bot")}
          disabled={!may(view, youId, { type: "add_bot" })}
          onClick={() => controls.send({ type: "add_bot" })}
        >
          {lobbyText.addBot()}
        </button>
      )}
      {!you && <SeatRequest table={table} controls={controls} />}
      {offerRematch && !resultsShown.value && <RematchButton game={view.game} controls={controls} />}
      {you && !offerRematch && (you.ready || !(host && starter)) && (
        <CommandButton
          busy={!!controls.pending("ready")}
          class={you.ready || starter ? undefined : "primary"}
          onClick={() => controls.send({ type: "ready", ready: !you.ready })}
        >
          {you.ready ? lobbyText.notReady() : lobbyText.ready()}
        </CommandButton>
      )}
      {(starter ? !offerRematch : host) && (
        <CommandButton
          class="primary"
          busy={!!controls.pending("start")}
          disabled={!may(view, youId, { type: "start" })}
          onClick={controls.start}
        >
          {lobbyText.start()}
        </CommandButton>
      )}
    </div>
  );
}

function promptOf(view: TableView, presserId: string | null, youId: string | null): string {
  if (view.players.length < MIN_PLAYERS) return lobbyText.tooFew({ seated: view.players.length });
  const labels = shortLabels(view.players);
  // "You" comes first, so that it is never among the others.
  const unready = unreadyOthers(view.players, presserId)
    .toSorted((a, b) => Number(b.id === youId) - Number(a.id === youId))
    .map(({ id }) => (id === youId ? lobbyText.you() : (labels.get(id) ?? "")));
  const names =
    unready.length > 3 ? [...unready.slice(0, 2), lobbyText.others({ count: unready.length - 2 })] : unready;
  if (names.length > 0) return lobbyText.unready({ names });
  if (youId && presserId === youId) return lobbyText.allReady();
  const name = labels.get(presserId ?? "");
  return name ? lobbyText.awaitingStarter({ name }) : lobbyText.awaitingOwner();
}

export function RemoveBot({ bot, controls }: { bot: PlayerView; controls: PlayerControls }): JSX.Element {
  return (
    <CommandButton
      class="remove-bot"
      data-repeatable
      busy={!!controls.pending("kick", bot.id)}
      aria-label={lobbyText.removeBot({ name: bot.name })}
      onClick={() => controls.send({ type: "kick", playerId: bot.id })}
    >
      ×
    </CommandButton>
  );
}
