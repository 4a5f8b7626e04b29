import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { mergeMessages } from "../../../messages/en/host-menu.ts";
import type { LeaderboardRow } from "../../../protocol/schemas/leaderboards.ts";

const MAX_CHOICES = 100;

interface Props {
  rows: LeaderboardRow[];
  chosen: LeaderboardRow | undefined;
  label: string;
  searchLabel: string;
  describe(row: LeaderboardRow): string;
  onChoose(playerId: string): void;
}

export function withName<Row extends { name: string }>(rows: Row[], search: string): Row[] {
  const wanted = search.trim().toLowerCase();
  return rows.filter(({ name }) => name.toLowerCase().includes(wanted));
}

/** Chooses one row of a leaderboard. A long one is searched first. */
export function RowChoice({ rows, chosen, label, searchLabel, describe, onChoose }: Props): JSX.Element {
  const [search, setSearch] = useState("");
  const long = rows.length > MAX_CHOICES;
  const found = withName(rows, search).filter((row) => row !== chosen);
  const choices = long ? [...(chosen ? [chosen] : []), ...found.slice(0, MAX_CHOICES)] : rows;
  return (
    <>
      {long && (
        <label>
          {searchLabel}
          <input type="search" value={search} onInput={(event) => setSearch(event.currentTarget.value)} />
        </label>
      )}
      <label>
        {label}
        <select value={chosen?.playerId ?? ""} onChange={(event) => onChoose(event.currentTarget.value)}>
          <option value="">{mergeMessages.choose()}</option>
          {choices.map((row) => (
            <option key={row.playerId} value={row.playerId}>
              {describe(row)}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}
