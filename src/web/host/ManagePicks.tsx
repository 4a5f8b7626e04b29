import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { holderOf } from "../../game/round.ts";
import { listText } from "../../messages/messages.ts";
import { labelsOf } from "../../protocol/text/labels.ts";
import type { Desk } from "./desk.ts";
import { PickPrompt } from "./PickPrompt.tsx";

export function ManagePicks({ desk: { view, send } }: { desk: Desk }): JSX.Element {
  const [editedId, setEditedId] = useState<string>();
  const { game, round, die, picksEach, phase, players } = view;
  if (die === null || picksEach === null || phase === "lobby" || phase === "finished") {
    return <p class="host-hint">During a round, you can replace a player's picks here until the die is rolled.</p>;
  }
  const labels = labelsOf(players);
  const open = phase !== "reveal";

  async function replace(playerId: string, numbers: number[]): Promise<void> {
    const done = `\u2068${labels.get(playerId)}\u2069 now holds ${listText(numbers)}.`;
    if (await send({ type: "set_picks", playerId, numbers, game, round }, done)) setEditedId(undefined);
  }

  return (
    <ul class="host-people" aria-label={`Picks of round ${round}`}>
      {players
        .filter(({ out }) => !out)
        .map(({ id, picks }) => (
          <li key={id}>
            <span class="host-who">
              <bdi>{labels.get(id)}</bdi>
              <small>{picks.length > 0 ? `holds ${listText(picks)}` : "has not picked yet"}</small>
            </span>
            {open && picks.length > 0 && (
              <button
                type="button"
                aria-label={`Change picks: ${labels.get(id)}`}
                aria-expanded={id === editedId}
                onClick={() => setEditedId(id === editedId ? undefined : id)}
              >
                Change picks
              </button>
            )}
            {open && picks.length > 0 && id === editedId && (
              <PickPrompt
                die={die}
                count={picksEach}
                initial={picks}
                rivalOn={(number) => {
                  const holder = holderOf(players, number);
                  return holder && holder.id !== id ? labels.get(holder.id) : undefined;
                }}
                action="Replace picks"
                onPicked={(numbers) => replace(id, numbers)}
              />
            )}
          </li>
        ))}
    </ul>
  );
}
