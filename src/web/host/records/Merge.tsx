import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Person } from "../../../game/table.ts";
import type { LeaderboardPage, LeaderboardRow } from "../../../protocol/schemas/leaderboards.ts";
import { labelsOf } from "../../../protocol/text/labels.ts";
import type { TableView } from "../../../protocol/view.ts";
import { get, post } from "../../api.ts";
import { useFetched } from "../use-fetched.ts";
import { MergeQuestion } from "./MergeQuestion.tsx";
import { useAttempt } from "./use-attempt.ts";

const MAX_CHOICES = 100;

interface Candidates {
  records: LeaderboardRow[];
  players: Map<string, string>;
}

async function candidatesAt(code: string): Promise<Candidates> {
  const rows: LeaderboardRow[] = [];
  for (let offset: number | null = 0; offset !== null; ) {
    const page: LeaderboardPage = await get(`api/tables/${code}/leaderboard?limit=1000&offset=${offset}`);
    rows.push(...page.rows);
    offset = page.next;
  }
  const seated: Person[] = (await get<TableView>(`api/tables/${code}`)).players.filter(({ bot }) => !bot);
  const ranked = rows.filter((row) => !row.imported).map(({ playerId, name }) => ({ id: playerId, name }));
  return { records: rows.filter((row) => row.imported), players: labelsOf([...seated, ...ranked]) };
}

export function Merge({ code, leaderboardSeq }: { code: string; leaderboardSeq: number }): JSX.Element | null {
  const [search, setSearch] = useState("");
  const [importedId, setImportedId] = useState("");
  const [playerId, setPlayerId] = useState("");
  const [asking, setAsking] = useState(false);
  const attempt = useAttempt();
  // Choosing a record asks again, because its player may have sat down since.
  const { answer, error } = useFetched(() => candidatesAt(code), `${leaderboardSeq} ${importedId}`);

  const records = answer?.records ?? [];
  if (records.length === 0 && !attempt.done && !error) return null;
  const record = records.find((row) => row.playerId === importedId);
  const player = answer?.players.get(playerId);
  const found = records.filter((row) => row !== record && row.name.toLowerCase().includes(search.trim().toLowerCase()));
  const choices = [...(record ? [record] : []), ...found.slice(0, MAX_CHOICES)];

  async function merge(done: string): Promise<string> {
    setAsking(false);
    await post(`api/tables/${code}/leaderboard/merge`, { importedId, playerId });
    setImportedId("");
    setPlayerId("");
    return done;
  }

  return (
    <>
      <h3>Merge</h3>
      {records.length > 0 && (
        <fieldset disabled={attempt.busy} aria-label="Merge">
          <p class="host-hint">Give an old record to its player, who must be seated or on the leaderboard.</p>
          {records.length > MAX_CHOICES && (
            <label>
              Find a name
              <input type="search" value={search} onInput={(event) => setSearch(event.currentTarget.value)} />
            </label>
          )}
          <label>
            Old record
            <select value={importedId} onChange={(event) => setImportedId(event.currentTarget.value)}>
              <option value="">Choose…</option>
              {(records.length > MAX_CHOICES ? choices : records).map((row) => (
                <option key={row.playerId} value={row.playerId}>
                  {`${row.name} (${row.wins}–${row.losses})`}
                </option>
              ))}
            </select>
          </label>
          <label>
            Belongs to
            <select value={playerId} onChange={(event) => setPlayerId(event.currentTarget.value)}>
              <option value="">{answer?.players.size ? "Choose…" : "Nobody is here yet"}</option>
              {[...(answer?.players ?? [])].map(([id, label]) => (
                <option key={id} value={id}>
                  {label}
                </option>
              ))}
            </select>
          </label>
          <button type="button" disabled={!record || !player} aria-expanded={asking} onClick={() => setAsking(!asking)}>
            Merge…
          </button>
        </fieldset>
      )}
      {asking && record && player && (
        <MergeQuestion
          record={record}
          player={player}
          onYes={() => attempt.run(() => merge(`Merged ${record.name} into ${player}.`))}
          onNo={() => setAsking(false)}
        />
      )}
      <p role="status">{attempt.done}</p>
      <p role="alert">{attempt.problem ?? error}</p>
    </>
  );
}
