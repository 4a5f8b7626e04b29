import { onTestFinished, vi } from "vitest";
import { openSqlite } from "../../src/store/database/sqlite.ts";
import { Store } from "../../src/store/store.ts";
import { Tables } from "../../src/tables/tables.ts";
import { scratchFolder } from "./scratch.ts";

/** Commits wait for a real setImmediate, so only the clocks are faked. */
export function fakeClock() {
  vi.useFakeTimers({ toFake: ["Date", "performance", "setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
  onTestFinished(() => {
    vi.useRealTimers();
  });
}

/** Moves the fake clock on in steps, letting the writes of each step finish. */
export async function pass(milliseconds: number, step = 500) {
  for (let left = milliseconds; left > 0; left -= step) {
    await vi.advanceTimersByTimeAsync(Math.min(step, left));
    for (let turn = 0; turn < 4; turn++) await new Promise((resolve) => setImmediate(resolve));
  }
}

/** Live tables on a real SQLite database, with the same dice every time. */
export async function openTables(folder = scratchFolder(), limits = {}) {
  const database = await openSqlite(folder);
  const store = new Store(database);
  const errors = [];
  let seeds = 0;
  const newSeed = () => (++seeds).toString(16).padStart(64, "0");
  const tables = await Tables.start({
    store,
    newSeed,
    limitCommand: () => undefined,
    ...limits,
    onError: (error) => errors.push(error),
  });
  const close = () => tables.close().then(() => store.close());
  onTestFinished(close);
  return { folder, database, store, tables, errors, close };
}

export const ann = { id: "ann", name: "Ann" };

/** A game under way between two bots, at a table that Ann owns. */
export async function botsGame(tables, rules) {
  const table = await tables.create({ name: "Test", ownerId: ann.id, rules });
  for (const type of ["add_bot", "add_bot", "start"]) await table.submit(ann, { type });
  return table;
}
