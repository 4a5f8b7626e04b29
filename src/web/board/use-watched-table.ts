import { useEffect, useMemo } from "preact/hooks";
import { openTable, type TableClient } from "../live/table-client.ts";
import { followScenes, type Scene } from "../table/scene.ts";

/** Follows a table without counting as a player who is there. */
export function useWatchedTable(code: string): { table: TableClient; scene: Scene | null } {
  const table = useMemo(() => openTable(code, { watchOnly: true }), [code]);
  const scenes = useMemo(() => followScenes(table.view), [table]);
  useEffect(() => table.close, [table]);
  useEffect(() => scenes.close, [scenes]);
  return { table, scene: scenes.scene.value };
}
