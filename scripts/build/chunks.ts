import { join } from "node:path";
import { normalizePath, type Rolldown } from "vite";
import { root } from "../checkout.js";
import { isRulesCopy } from "./rules-copy.ts";

type Graph = Rolldown.ChunkingContext;

/**
 * Left alone, the bundler makes a file for each set of pages that share a module: a dozen for a table, which compress
 * badly and queue for connections. This puts all that a table needs at once into two: what every page shares, and the
 * rest. A board or a replay then loads the controls too, but a third file for those would cost each player 1.4 KB.
 */
export function chunkOf(id: string, graph: Graph): string | null {
  const neededBy = (...pages: string[]): boolean => pages.some((page) => importsOf(page, graph).has(id));
  if (neededBy("index.html")) return "shell";
  // The part of the rules' copy that the end of every game loads.
  if (isRulesCopy(id) && neededBy("../records/verify/verify.ts", "../records/feuds.ts")) return "rules";
  if (!neededBy("table/TablePage.tsx")) return null;
  const shared = neededBy("home/HomePage.tsx", "profile/ClaimPage.tsx", "in-world/InworldPage.tsx", "NotFoundPage.tsx");
  return shared ? "shell" : "TablePage";
}

/** A file of src/web, and all that it imports statically. */
function importsOf(file: string, graph: Graph): Set<string> {
  const found = new Set([normalizePath(join(root, "src/web", file))]);
  for (const id of found) for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) found.add(imported);
  return found;
}
