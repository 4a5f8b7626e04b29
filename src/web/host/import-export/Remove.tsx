import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { mergeMessages } from "../../../messages/en/host-menu.ts";
import { removeMessages as text } from "../../../messages/en/leaderboard-tab.ts";
import type { LeaderboardRow } from "../../../protocol/schemas/leaderboards.ts";
import { playerLabel } from "../../../protocol/text/labels.ts";
import { isolated } from "../../../protocol/text/table-name.ts";
import { send } from "../../api.ts";
import { useAction } from "../../hooks/use-action.ts";
import { tags } from "../../tags.tsx";
import { Question } from "./Question.tsx";
import { RowChoice } from "./RowChoice.tsx";

/** Takes one row, played or imported, off the leaderboard. */
export function Remove({ code, rows }: { code: string; rows: LeaderboardRow[] }): JSX.Element | null {
  const [playerId, setPlayerId] = useState("");
  const [asking, setAsking] = useState(false);
  const action = useAction();

  if (rows.length === 0 && !action.done) return null;
  const chosen = rows.find((row) => row.playerId === playerId);

  async function remove({ name }: LeaderboardRow): Promise<string> {
    setAsking(false);
    await send("DELETE", `api/tables/${code}/leaderboard/rows/${playerId}`);
    setPlayerId("");
    return text.removed({ name: isolated(playerLabel(name)) });
  }

  return (
    <>
      <h3>{text.title()}</h3>
      {rows.length > 0 && (
        <fieldset disabled={action.busy} aria-label={text.title()}>
          <p class="host-hint">{text.hint()}</p>
          <RowChoice
            rows={rows}
            chosen={chosen}
            label={text.row()}
            searchLabel={text.search()}
            describe={describe}
            onChoose={setPlayerId}
          />
          <button type="button" disabled={!chosen} aria-expanded={asking} onClick={() => setAsking(!asking)}>
            {text.ask()}
          </button>
        </fieldset>
      )}
      {asking && chosen && (
        <Question yes={text.yes()} onYes={() => action.run(() => remove(chosen))} onNo={() => setAsking(false)}>
          {text.question({
            ...tags,
            ...chosen,
            name: playerLabel(chosen.name),
            kind: chosen.imported ? "imported" : "player",
          })}
        </Question>
      )}
      <p role="status">{action.done}</p>
      <p role="alert">{action.error}</p>
    </>
  );
}

function describe({ name, wins, losses, imported }: LeaderboardRow): string {
  return (imported ? text.importedRow : mergeMessages.rowOption)({ name: isolated(playerLabel(name)), wins, losses });
}
