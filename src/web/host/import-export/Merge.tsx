import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Person } from "../../../game/table.ts";
import { mergeMessages as text } from "../../../messages/en/host-menu.ts";
import type { LeaderboardRow } from "../../../protocol/schemas/leaderboards.ts";
import { labelsOf } from "../../../protocol/text/labels.ts";
import { isolated } from "../../../protocol/text/table-name.ts";
import { post } from "../../api.ts";
import { useAction } from "../../hooks/use-action.ts";
import { tags } from "../../tags.tsx";
import { Question } from "./Question.tsx";
import { RowChoice } from "./RowChoice.tsx";

interface Props {
  code: string;
  imported: LeaderboardRow[];
  /** Those whom a row can be merged into. */
  players: Person[];
}

/** Adds an imported row's wins and losses to a player's. */
export function Merge({ code, imported, players }: Props): JSX.Element | null {
  const [importedId, setImportedId] = useState("");
  const [playerId, setPlayerId] = useState("");
  const [asking, setAsking] = useState(false);
  const action = useAction();

  if (imported.length === 0 && !action.done) return null;
  const labels = labelsOf(players);
  const chosen = imported.find((row) => row.playerId === importedId);
  const player = labels.get(playerId);

  async function merge(done: string): Promise<string> {
    setAsking(false);
    await post(`api/tables/${code}/leaderboard/merge`, { importedId, playerId });
    setImportedId("");
    setPlayerId("");
    return done;
  }

  return (
    <>
      <h3>{text.title()}</h3>
      {imported.length > 0 && (
        <fieldset disabled={action.busy} aria-label={text.title()}>
          <p class="host-hint">{text.hint()}</p>
          <RowChoice
            rows={imported}
            chosen={chosen}
            label={text.row()}
            searchLabel={text.search()}
            describe={(row) => text.rowOption({ ...row, name: isolated(row.name) })}
            onChoose={setImportedId}
          />
          <label>
            {text.player()}
            <select value={playerId} onChange={(event) => setPlayerId(event.currentTarget.value)}>
              <option value="">{labels.size ? text.choose() : text.noPlayers()}</option>
              {[...labels].map(([id, label]) => (
                <option key={id} value={id}>
                  {label}
                </option>
              ))}
            </select>
          </label>
          <button type="button" disabled={!chosen || !player} aria-expanded={asking} onClick={() => setAsking(!asking)}>
            {text.ask()}
          </button>
        </fieldset>
      )}
      {asking && chosen && player && (
        <Question
          yes={text.yes()}
          onYes={() => action.run(() => merge(text.merged({ name: isolated(chosen.name), player: isolated(player) })))}
          onNo={() => setAsking(false)}
        >
          {text.question({ ...tags, ...chosen, player })}
        </Question>
      )}
      <p role="status">{action.done}</p>
      <p role="alert">{action.error}</p>
    </>
  );
}
