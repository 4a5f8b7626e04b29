import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { consoleText as text } from "../../messages/en/operator.ts";

export interface Filter {
  search: string;
  only?: string | undefined;
}

const FORMS = {
  clubs: { label: text.searchClubs, only: "closed", onlyLabel: text.onlyClosed },
  tables: { label: text.searchTables, only: "closed", onlyLabel: text.onlyClosed },
  players: { label: text.searchPlayers, only: "banned", onlyLabel: text.onlyBanned },
};

interface Props {
  of: keyof typeof FORMS;
  filter: Filter;
  onSearch(filter: Filter): void;
}

export function SearchForm({ of, filter, onSearch }: Props): JSX.Element {
  const { label, only, onlyLabel } = FORMS[of];
  const [search, setSearch] = useState(filter.search);
  useEffect(() => setSearch(filter.search), [filter]);
  function submit(event: Event): void {
    event.preventDefault();
    onSearch({ ...filter, search });
  }
  return (
    <form class="operator-search" onSubmit={submit}>
      <input
        type="search"
        aria-label={label()}
        placeholder={label()}
        maxLength={200}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <button type="submit">{text.search()}</button>
      <label>
        <input
          type="checkbox"
          checked={filter.only === only}
          onChange={(event) => onSearch({ search, only: event.currentTarget.checked ? only : undefined })}
        />
        {onlyLabel()}
      </label>
    </form>
  );
}
