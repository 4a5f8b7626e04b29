import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { modeOf } from "../../../game/modes.ts";
import { holderOf } from "../../../game/round.ts";
import { isPlaying } from "../../../game/table.ts";
import { choiceMessages } from "../../../messages/en/host-menu.ts";
import { may } from "../../../protocol/permissions.ts";
import { labelsOf } from "../../../protocol/text/labels.ts";
import { isolated } from "../../../protocol/text/table-name.ts";
import type { PlayerView } from "../../../protocol/view.ts";
import { PickPrompt } from "../PickPrompt.tsx";
import type { TabProps } from "../tab.tsx";

export function ManagePicks({ view, youId, send }: TabProps): JSX.Element {
  const [editedId, setEditedId] = useState<string>();
  const words = choiceMessages[modeOf(view).move];
  const { game, round, die, picksEach, players } = view;
  if (die === null || picksEach === null || !isPlaying(view)) return <p class="host-hint">{words.noRound()}</p>;
  const labels = labelsOf(players);

  const row = (player: PlayerView): JSX.Element => {
    const { id: playerId, name, gift } = player;
    const chosen = modeOf(view).chosenBy(player);
    // Only the numbers of a gift can be replaced: its target stays.
    const target = isolated(labels.get(gift?.targetId ?? "") ?? "");
    const label = labels.get(playerId) ?? name;
    const editable = may(view, youId, { type: "set_picks", playerId, numbers: chosen });
    const editing = playerId === editedId;

    function rivalOn(number: number): string | undefined {
      const holder = holderOf(players, number);
      return holder && !chosen.includes(number) ? labels.get(holder.id) : undefined;
    }

    async function replace(numbers: number[]): Promise<void> {
      const done = words.replaced({ name: isolated(label), numbers, target });
      if (await send({ type: "set_picks", playerId, numbers, game, round }, done)) setEditedId(undefined);
    }

    return (
      <li key={playerId}>
        <span class="host-who">
          <bdi>{label}</bdi>
          <small>{chosen.length > 0 ? words.chosen({ numbers: chosen, target }) : words.notChosen()}</small>
        </span>
        {editable && (
          <button
            type="button"
            aria-label={words.changeOf({ name: label })}
            aria-expanded={editing}
            onClick={() => setEditedId(editing ? undefined : playerId)}
          >
            {words.change()}
          </button>
        )}
        {editable && editing && (
          <PickPrompt
            die={die}
            count={picksEach}
            initial={chosen}
            rivalOn={rivalOn}
            action={words.replace()}
            onPicked={replace}
          />
        )}
      </li>
    );
  };

  return (
    <ul class="host-people" aria-label={words.ofRound({ round })}>
      {players.filter(({ out }) => !out).map(row)}
    </ul>
  );
}
