import { useEffect } from "preact/hooks";
import { useFetch } from "../hooks/use-fetch.ts";
import type { TableClient } from "../live/table-client.ts";
import { nightAt } from "./night.ts";

/** Loads the night's script when the table is reserved, and hands the page to it. */
export function useNightAt(table: TableClient, tableCode: string): void {
  const code = nightAt(table.view.value);
  const { data } = useFetch(code ? () => import("../night/table/night-at-table.tsx") : null, []);
  useEffect(() => (code ? data?.joinNight(code, table, tableCode) : undefined), [code, data]);
}
