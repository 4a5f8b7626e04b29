import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { menuMessages, mergeMessages as text } from "../../../messages/en/host-menu.ts";
import type { LeaderboardRow } from "../../../protocol/schemas/leaderboards.ts";
import { labelsOf } from "../../../protocol/text/labels.ts";
import type { TableView } from "../../../protocol/view.ts";
import { get, post } from "../../api.ts";
import { useAction } from "../../hooks/use-action.ts";
import { useFetch } from "../../hooks/use-fetch.ts";
import { tags } from "../../tags.tsx";
import { fetchLeaderboard } from "./fetch-leaderboard.ts";

const MAX_CHOICES = 100;

/** Adds an imported row's wins and losses to a player's. */
export function Merge({ code, leaderboardSeq }: { code: string; leaderboardSeq: number }): JSX.Element | null {
  const [search, setSearch] = useState("");
  const [importedId, setImportedId] = useState("");
  const [playerId, setPlayerId] = useState("");
  const [asking, setAsking] = useState(false);
  const action = useAction();
  // Choosing a row fetches again, because its player may have sat down since.
  const { data, error } = useFetch(() => fetchChoices(code), [code, leaderboardSeq, importedId]);

  const rows = data?.imported ?? [];
  if (rows.length === 0 && !action.done && !error) return null;
  const chosen = rows.find((row) => row.playerId === importedId);
  const player = data?.labels.get(playerId);
  const found = rows.filter((row) => row !== chosen && row.name.toLowerCase().includes(search.trim().toLowerCase()));
  const choices = rows.length > MAX_CHOICES ? [...(chosen ? [chosen] : []), ...found.slice(0, MAX_CHOICES)] : rows;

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
      {rows.length > 0 && (
        <fieldset disabled={action.busy} aria-label={text.title()}>
          <p class="host-hint">{text.hint()}</p>
          {rows.length > MAX_CHOICES && (
            <label>
              {text.search()}
              <input type="search" value={search} onInput={(event) => setSearch(event.currentTarget.value)} />
            </label>
          )}
          <label>
            {text.row()}
            <select value={importedId} onChange={(event) => setImportedId(event.currentTarget.value)}>
              <option value="">{text.choose()}</option>
              {choices.map(({ playerId, name, wins, losses }) => (
                <option key={playerId} value={playerId}>
                  {text.rowOption({ name, wins, losses })}
                </option>
              ))}
            </select>
          </label>
          <label>
            {text.player()}
            <select value={playerId} onChange={(event) => setPlayerId(event.currentTarget.value)}>
              <option value="">{data?.labels.size ? text.choose() : text.noPlayers()}</option>
              {[...(data?.labels ?? [])].map(([id, label]) => (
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
        <MergeConfirmation
          row={chosen}
          player={player}
          onYes={() => action.run(() => merge(text.merged({ name: chosen.name, player })))}
          onNo={() => setAsking(false)}
        />
      )}
      <p role="status">{action.done}</p>
      <p role="alert">{action.error ?? error?.message}</p>
    </>
  );
}

/** The imported rows, and by id the label of each player that one can be merged into. */
async function fetchChoices(code: string): Promise<{ imported: LeaderboardRow[]; labels: Map<string, string> }> {
  const { imported, players } = await fetchLeaderboard(code);
  const seated = (await get<TableView>(`api/tables/${code}`)).players.filter(({ bot }) => !bot);
  return { imported, labels: labelsOf([...seated, ...players]) };
}

interface ConfirmationProps {
  row: LeaderboardRow;
  player: string;
  onYes(): void;
  onNo(): void;
}

function MergeConfirmation({ row: { name, wins, losses }, player, onYes, onNo }: ConfirmationProps): JSX.Element {
  const cancel = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => cancel.current?.focus(), []);
  return (
    <div class="records-question" role="alertdialog" aria-labelledby="records-question">
      <p id="records-question">{text.question({ ...tags, name, wins, losses, player })}</p>
      <div class="host-actions">
        <button ref={cancel} type="button" onClick={onNo}>
          {menuMessages.cancel()}
        </button>
        <button type="button" class="host-danger" onClick={onYes}>
          {text.yes()}
        </button>
      </div>
    </div>
  );
}
