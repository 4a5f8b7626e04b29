import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { holderOf } from "../../../game/round.ts";
import { isPlaying } from "../../../game/table.ts";
import { gameMessages as text } from "../../../messages/en/host-menu.ts";
import { may } from "../../../protocol/permissions.ts";
import { labelsOf } from "../../../protocol/text/labels.ts";
import type { PlayerView } from "../../../protocol/view.ts";
import { PickPrompt } from "../PickPrompt.tsx";
import { bidiIsolated, type TabProps } from "../tab.tsx";

export function ManagePicks({ view, youId, send }: TabProps): JSX.Element {
  const [editedId, setEditedId] = useState<string>();
  const { game, round, die, picksEach, players } = view;
  if (die === null || picksEach === null || !isPlaying(view)) return <p class="host-hint">{text.noRound()}</p>;
  const labels = labelsOf(players);

  const row = ({ id: playerId, name, picks }: PlayerView): JSX.Element => {
    const label = labels.get(playerId) ?? name;
    const editable = may(view, youId, { type: "set_picks", playerId, numbers: picks });
    const editing = playerId === editedId;

    function rivalOn(number: number): string | undefined {
      const holder = holderOf(players, number);
      return holder && holder.id !== playerId ? labels.get(holder.id) : undefined;
    }

    async function replace(numbers: number[]): Promise<void> {
      const done = text.picksReplaced({ name: bidiIsolated(label), numbers });
      if (await send({ type: "set_picks", playerId, numbers, game, round }, done)) setEditedId(undefined);
    }

    return (
      <li key={playerId}>
        <span class="host-who">
          <bdi>{label}</bdi>
          <small>{picks.length > 0 ? text.holds({ numbers: picks }) : text.noPicks()}</small>
        </span>
        {editable && (
          <button
            type="button"
            aria-label={text.changePicksOf({ name: label })}
            aria-expanded={editing}
            onClick={() => setEditedId(editing ? undefined : playerId)}
          >
            {text.changePicks()}
          </button>
        )}
        {editable && editing && (
          <PickPrompt
            die={die}
            count={picksEach}
            initial={picks}
            rivalOn={rivalOn}
            action={text.replacePicks()}
            onPicked={replace}
          />
        )}
      </li>
    );
  };

  return (
    <ul class="host-people" aria-label={text.picksOfRound({ round })}>
      {players.filter(({ out }) => !out).map(row)}
    </ul>
  );
}
