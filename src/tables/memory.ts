import type { MemoryStats } from "../protocol/answers.ts";
import type { LiveTable } from "./live/live-table.ts";
import type { Tables } from "./tables.ts";

export function memoryStats(tables: Tables, table: LiveTable): MemoryStats {
  const { rss, heapUsed, heapTotal } = process.memoryUsage();
  const uptimeSeconds = Math.round(process.uptime());
  return {
    table: table.memory(),
    process: { rss, heapUsed, heapTotal, loadedTables: tables.loadedCount, uptimeSeconds },
  };
}
