import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { consoleText as text } from "../../messages/en/operator.ts";
import type { Page } from "../../protocol/schemas/operator.ts";
import { get } from "../api.ts";
import { useFetch } from "../hooks/use-fetch.ts";
import type { CardControls, CardProps } from "./cards.tsx";

interface Props<Row> {
  /** Below api/operator/. */
  path: string;
  query?: Record<string, string>;
  /** The page is fetched again whenever this changes. */
  version: number;
  Card(props: CardProps<Row>): JSX.Element;
  controls: CardControls;
  empty?: string;
}

export function PagedList<Row extends { id: string } | { code: string }>(props: Props<Row>): JSX.Element {
  const { path, query, version, Card, controls, empty = text.nothingFound() } = props;
  // One for each page that has been turned.
  const [cursors, setCursors] = useState<string[]>([]);
  const after = cursors.at(-1);
  const address = `api/operator/${path}?${new URLSearchParams({ ...query, ...(after && { after }) })}`;
  const { data, stale, error } = useFetch(() => get<Page<Row>>(address), [address, version]);
  if (error) return <p role="alert">{error.message}</p>;
  if (!data) return <p class="operator-empty">{text.loading()}</p>;

  function turnTo(turned: string[]): void {
    if (stale) return;
    setCursors(turned);
    scrollTo(0, 0);
  }

  const { rows, next } = data;
  return (
    <>
      {rows.length === 0 && <p class="operator-empty">{next ? text.nothingYet() : empty}</p>}
      <ul class="operator-list" aria-busy={stale}>
        {rows.map((row) => (
          <Card key={"id" in row ? row.id : row.code} row={row} {...controls} />
        ))}
      </ul>
      {(after || next) && (
        <div class="operator-pages">
          <button type="button" disabled={!after} onClick={() => turnTo(cursors.slice(0, -1))}>
            {text.newer()}
          </button>
          <button type="button" disabled={!next} onClick={() => next && turnTo([...cursors, next])}>
            {text.older()}
          </button>
        </div>
      )}
    </>
  );
}
