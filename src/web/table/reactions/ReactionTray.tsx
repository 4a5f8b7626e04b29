import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { reactionNames, reactionText as text } from "../../../messages/en/reactions.ts";
import { isTurnOf } from "../../../protocol/permissions.ts";
import { REACTIONS, type ReactionKind } from "../../../protocol/reactions.ts";
import { useAction } from "../../hooks/use-action.ts";
import { useModal } from "../../hooks/use-modal.ts";
import type { TableClient } from "../../live/table-client.ts";
import { NameForm } from "../../NameForm.tsx";
import { REACTION_ART } from "./art.ts";
import { reactionsMuted } from "./mute.ts";
import "./ReactionTray.css";

interface Props {
  table: TableClient;
  opener: HTMLElement | null;
  onClose(): void;
}

/** The reactions to choose from, and the mute. A watcher with no name is asked for one, and their choice then goes. */
export function ReactionTray({ table, opener, onClose }: Props): JSX.Element {
  const dialog = useModal();
  const { busy, error, run } = useAction();
  const [chosen, setChosen] = useState<ReactionKind>();
  const [view, youId] = [table.view.value, table.youId.value];
  const close = (): void => dialog.current?.close();

  function choose(reaction: ReactionKind): void {
    if (busy) return;
    setChosen(reaction);
    if (!youId) return;
    void run(async () => {
      if (table.connectionState.peek() !== "live") throw new Error(text.offline());
      const refusal = await table.react(reaction);
      if (refusal) throw new Error(refusal.message);
      close();
    });
  }

  const needsName = !!chosen && !youId;
  useEffect(() => {
    if (needsName) dialog.current?.querySelector<HTMLElement>("form input")?.focus();
  }, [needsName]);
  useEffect(() => {
    if (chosen && youId) choose(chosen);
  }, [youId]);

  // The tray must not cover the controls when the player's turn comes.
  const myTurn = !!view && isTurnOf(view, youId);
  const wasMyTurn = useRef(myTurn);
  useEffect(() => {
    if (myTurn && !wasMyTurn.current) close();
    wasMyTurn.current = myTurn;
  }, [myTurn]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class="reaction-tray"
      aria-label={text.title()}
      style={placeBeside(opener)}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div class="panel">
        <div class="reaction-choices">
          {REACTIONS.map((reaction) => (
            <button
              key={reaction}
              type="button"
              data-repeatable
              aria-current={reaction === chosen && (busy || needsName)}
              onClick={() => choose(reaction)}
            >
              <img src={REACTION_ART[reaction]} alt="" />
              {reactionNames[reaction]()}
            </button>
          ))}
        </div>
        {needsName && <NameForm action={text.named()} onNamed={() => {}} />}
        {error && <p role="alert">{error}</p>}
        <div class="reaction-options">
          <label>
            <input
              type="checkbox"
              checked={reactionsMuted.value}
              onChange={({ currentTarget }) => {
                reactionsMuted.value = currentTarget.checked;
              }}
            />
            {text.mute()}
          </label>
          <button type="button" class="quiet" onClick={close}>
            {text.close()}
          </button>
        </div>
      </div>
    </dialog>
  );
}

/** Where the opener is, as fractions of the screen. The tray takes the same place, and so never runs off an edge. */
function placeBeside(opener: HTMLElement | null): Record<string, number> {
  const { right = 0, top = 0, bottom = 0 } = opener?.getBoundingClientRect() ?? {};
  return { "--x": right / innerWidth, "--y": (top + bottom) / 2 / innerHeight };
}
