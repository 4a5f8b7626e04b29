import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Command } from "../../game/commands.ts";
import { RESETS } from "../../game/commands.ts";
import { approvalMessages } from "../../messages/en/approval.ts";
import {
  boardLinkMessages,
  resetMessages,
  securityMessages,
  tabNames,
  menuMessages as text,
} from "../../messages/en/host-menu.ts";
import { shellMessages } from "../../messages/en/shell.ts";
import { isTurnOf, may } from "../../protocol/permissions.ts";
import { PANELS } from "../board/panels.ts";
import { useAction } from "../hooks/use-action.ts";
import { useModal } from "../hooks/use-modal.ts";
import { forThisGame } from "../live/for-this-game.ts";
import type { TableClient } from "../live/table-client.ts";
import { RecoveryLink } from "../profile/RecoveryLink.tsx";
import { boardPath } from "../routes.ts";
import { ConfirmationDialog, type Question } from "./ConfirmationDialog.tsx";
import { GameTab } from "./game/GameTab.tsx";
import { LeaderboardTab } from "./import-export/LeaderboardTab.tsx";
import { PlayersTab } from "./players/PlayersTab.tsx";
import { TableTab } from "./TableTab.tsx";
import { TroubleshootingTab } from "./TroubleshootingTab.tsx";
import { type Confirmation, type TabProps, WithHint } from "./tab.tsx";
import "./HostMenu.css";

type TabId = keyof typeof tabNames;

const TABS: Record<TabId, (props: TabProps) => JSX.Element> = {
  players: PlayersTab,
  game: GameTab,
  table: TableTab,
  reset: ResetTab,
  security: SecurityTab,
  leaderboard: LeaderboardTab,
  board: BoardTab,
  troubleshooting: TroubleshootingTab,
};

interface Props {
  table: TableClient;
  onClose(): void;
  /** A refusal that came after the menu had closed, or had moved on to a later command. Its opener keeps it a while. */
  lateRefusal: string;
  onLateRefusal(message: string): void;
}

export function HostMenu({ table, onClose, lateRefusal, onLateRefusal }: Props): JSX.Element | null {
  const dialog = useModal();
  const [tabId, setTabId] = useState<TabId>("players");
  const [asking, setAsking] = useState<Question>();
  const action = useAction();
  const latest = useRef<Command>(null);

  const view = table.view.value;
  const youId = table.youId.value;
  if (!view) return null;

  function send(command: Command, done: string): Promise<boolean> {
    // A host may give the next command before the last is answered. The foot then reports the later one.
    action.reset();
    latest.current = command;
    return action.run(async () => {
      const refusal = await table.send(command);
      if (!refusal) return done;
      const message = refusal.code === "stale_round" && command.type !== "set_picks" ? text.stale() : refusal.message;
      if (!dialog.current?.open || latest.current !== command) onLateRefusal(message);
      throw new Error(message);
    });
  }

  // Tied to the game that the question is about, however long it stays open.
  const confirmAndSend = (command: Command, done: string, confirmation: Confirmation): void =>
    setAsking({
      ...confirmation,
      onYes(ticked) {
        const chosen = (ticked && confirmation.option) || { command, done };
        send(forThisGame(view, chosen.command), chosen.done);
      },
    });

  function showTab(id: TabId): void {
    setTabId(id);
    if (!action.busy) action.reset();
  }

  const Tab = TABS[tabId];
  const tableStatus = isTurnOf(view, youId) ? text.yourTurn() : view.locked && text.locked();
  return (
    <dialog ref={dialog} class="host-menu" aria-labelledby="host-menu-title" onClose={onClose}>
      <div class="host-head">
        <h2 id="host-menu-title">{shellMessages.hostMenu()}</h2>
        <p role="status">{table.connectionState.value === "live" ? tableStatus : text.reconnecting()}</p>
        <button type="button" onClick={() => dialog.current?.close()}>
          {text.close()}
        </button>
      </div>
      <nav aria-label={text.tabs()}>
        {(Object.keys(TABS) as TabId[]).map((id) => (
          <button key={id} type="button" aria-current={id === tabId} onClick={() => showTab(id)}>
            {tabNames[id]()}
          </button>
        ))}
      </nav>
      <section key={tabId} class="host-page" aria-label={tabNames[tabId]()}>
        <Tab view={view} youId={youId} send={send} confirmAndSend={confirmAndSend} />
      </section>
      <div class="host-foot">
        <p role="status">{action.done}</p>
        <p role="alert">{action.error ?? lateRefusal}</p>
      </div>
      {asking && <ConfirmationDialog {...asking} onClose={() => setAsking(undefined)} />}
    </dialog>
  );
}

function ResetTab({ view, youId, confirmAndSend }: TabProps): JSX.Element {
  return (
    <>
      {RESETS.map((what) => {
        const text = resetMessages[what];
        const command: Command = { type: "reset", what };
        const allowed = may(view, youId, command);
        const confirmation = { title: text.title(), consequence: text.consequence(), yes: text.name() };
        return (
          <WithHint key={what} hint={allowed ? text.consequence() : resetMessages.refused.ownerOnly()}>
            <button
              type="button"
              disabled={!allowed}
              onClick={() => confirmAndSend(command, text.done(), confirmation)}
            >
              {text.name()}
            </button>
          </WithHint>
        );
      })}
    </>
  );
}

function SecurityTab({ view: { locked, ownerId, approvalRequired, reservedBy }, youId, send }: TabProps): JSX.Element {
  const text = securityMessages;
  const lockHint = reservedBy ? text.reservedHint() : text.lockHint();
  return (
    <>
      <WithHint hint={locked ? text.unlockHint() : lockHint}>
        <button
          type="button"
          class={locked ? "primary" : undefined}
          disabled={!!reservedBy}
          onClick={() => send({ type: "lock", locked: !locked }, locked ? text.unlocked() : text.locked())}
        >
          {locked ? text.unlock() : text.lock()}
        </button>
      </WithHint>
      <WithHint hint={approvalRequired ? approvalMessages.endHint() : approvalMessages.requireHint()}>
        <button
          type="button"
          onClick={() =>
            send(
              { type: "require_approval", required: !approvalRequired },
              approvalRequired ? approvalMessages.ended() : approvalMessages.required(),
            )
          }
        >
          {approvalRequired ? approvalMessages.end() : approvalMessages.require()}
        </button>
      </WithHint>
      {youId === ownerId && <RecoveryLink />}
    </>
  );
}

function BoardTab({ view }: TabProps): JSX.Element {
  const text = boardLinkMessages;
  const link = (label: string, query = ""): JSX.Element => (
    <a key={query} class="button" href={boardPath(view.code) + query} target="_blank" rel="noreferrer">
      {label}
    </a>
  );
  return (
    <>
      <WithHint hint={text.openHint()}>{link(text.open())}</WithHint>
      <WithHint hint={text.streamingHint()}>{link(text.streaming(), "?code=hidden")}</WithHint>
      <h3>{text.panels()}</h3>
      <div class="host-actions">{PANELS.map((panel) => link(text[panel](), `?panel=${panel}`))}</div>
      <p class="host-hint">{text.panelsHint()}</p>
    </>
  );
}
