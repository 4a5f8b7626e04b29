import { join } from "node:path";
import { normalizePath, type Rolldown } from "vite";
import { root } from "../checkout.js";

type Graph = Rolldown.ChunkingContext;

/**
 * Left alone, the bundler makes a file for each set of pages that share a module: a dozen for a table, which compress
 * badly and queue for connections. This puts all that a table needs at once into three: what
 * every page shares, what the board shares, and its own.
 */
export function chunkOf(id: string, graph: Graph): string | null {
  const neededBy = (...pages: string[]): boolean => pages.some((page) => importsOf(page, graph).has(id));
  if (neededBy("index.html")) return "shell";
  if (!neededBy("table/TablePage.tsx")) return null;
  if (neededBy("home/HomePage.tsx", "profile/ClaimPage.tsx", "in-world/InworldPage.tsx", "NotFoundPage.tsx"))
    return "shell";
  return neededBy("board/BoardPage.tsx", "replay/ReplayPage.tsx") ? "display" : "TablePage";
}

/** A file of src/web, and all that it imports statically. */
function importsOf(file: string, graph: Graph): Set<string> {
  const found = new Set([normalizePath(join(root, "src/web", file))]);
  for (const id of found) for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) found.add(imported);
  return found;
}
