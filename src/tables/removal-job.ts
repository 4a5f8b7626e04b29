import type { Draft } from "../game/draft.ts";
import { departForGood, openToAll } from "../game/permanent-departure.ts";
import { settle } from "../game/schedule.ts";
import { isHost } from "../game/seats.ts";
import type { Table } from "../game/table.ts";
import { PLAYER_NAMES, REMOVED_CLUB, TABLE_NAMES } from "../protocol/made-up-names.ts";
import type { DueRemoval } from "../store/identity/removals.ts";
import type { Store } from "../store/store.ts";
import { hasOnlyBeenNumbered, tableNamesMadeFrom } from "./table-name-history.ts";
import type { Tables } from "./tables.ts";

const TABLES_A_ROUND = 20;

/**
 * Takes names, pictures and players out of every table. Each table is first told, by a `profile_removed` fact, and
 * from then on shows the stand-in. Its earlier events are then rewritten, a page at a time. What is left to do is in the
 * store, so any server can finish it.
 */
export class RemovalJob {
  /** The tables that a request is already working through. */
  private readonly taken = new Set<string>();
  private running: Promise<void> | undefined;
  /** Something has been removed since the database's files were last cleared of old text. */
  private purgeDue = false;
  private stopped = false;

  constructor(
    private readonly store: Store,
    private readonly tables: Pick<Tables, "openEvenIfClosed" | "disconnect">,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Resolves once no row holds their names or pictures. */
  async erasePlayer(id: string): Promise<void> {
    await this.finish(await this.beginErasing(id));
  }

  /** For a caller that cannot wait for a long log. Resolves once no answer holds their names or pictures. */
  async eraseAndRewriteLater(id: string): Promise<void> {
    for (const code of await this.beginErasing(id)) await this.tell(code);
  }

  async removeName(id: string): Promise<void> {
    await this.store.removals.removeName(id, PLAYER_NAMES.removed);
    await this.finish(await this.store.removals.tablesMentioning(id));
  }

  async removePicture(id: string): Promise<void> {
    await this.store.removals.removePicture(id);
    await this.finish(await this.store.removals.tablesMentioning(id));
  }

  /** Takes a player out of every seat, queue and list of co-hosts, a club's included. */
  async unseatEverywhere(id: string): Promise<void> {
    await this.store.removals.unseat(id);
    await this.finish(await this.store.removals.tablesMentioning(id));
  }

  async removeTableName(code: string): Promise<void> {
    await this.store.removals.removeTableName(code);
    await this.finish([code]);
  }

  /** No log holds a club's name, so there is no table to tell. */
  async removeClubName(code: string): Promise<void> {
    await this.store.clubs.rename(code, REMOVED_CLUB);
    this.purgeDue = true;
  }

  /** Goes on with whatever a host's ban, a crash or a failed write has left to do. */
  resume(): void {
    this.running ??= this.run()
      .catch(this.onError)
      .finally(() => {
        this.running = undefined;
      });
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.running;
  }

  /** Gives the codes of their tables. */
  private async beginErasing(id: string): Promise<string[]> {
    const { removals } = this.store;
    // Telling a table deletes its mention, and another server may do that at once.
    const before = await removals.tablesMentioning(id);
    await removals.erasePlayer(id, { player: PLAYER_NAMES.erased, club: REMOVED_CLUB });
    for (const each of await removals.idsOfPerson(id)) await this.tables.disconnect("erased", each);
    return [...new Set([...before, ...(await removals.tablesMentioning(id))])];
  }

  private async finish(codes: string[]): Promise<void> {
    for (const code of codes) this.taken.add(code);
    try {
      for (const code of codes) await this.tell(code);
      for (const code of codes) while (await this.store.rewrites.step(code));
    } finally {
      for (const code of codes) this.taken.delete(code);
      this.purgeDue = true;
    }
  }

  /** Tables take turns, so a long log delays no other. One that fails waits for the next run. */
  private async run(): Promise<void> {
    const { removals, rewrites } = this.store;
    const failed = new Set<string>();
    while (!this.stopped) {
      const limit = TABLES_A_ROUND + this.taken.size + failed.size;
      const pending = new Set([...(await removals.tablesPending(limit)), ...(await rewrites.tablesPending(limit))]);
      const codes = [...pending].filter((code) => !this.taken.has(code) && !failed.has(code));
      if (codes.length === 0) break;
      this.purgeDue = true;
      for (const code of codes) {
        try {
          await this.tell(code);
          await rewrites.step(code);
        } catch (error) {
          failed.add(code);
          this.onError(error);
        }
      }
    }
    this.purgeDue &&= !this.store.purgeDeleted();
  }

  private async tell(code: string): Promise<void> {
    const { removals } = this.store;
    for (const due of await removals.pendingAt(code)) {
      const table = await this.tables.openEvenIfClosed(code);
      if (!table) {
        await removals.drop(code, due);
        continue;
      }
      // Outside the table's queue, since it may read the whole log.
      const tableName = await this.tableNameAfter(table.state, due);
      await table.amend(async (draft) => {
        const stillDue = await removals.pendingAt(code);
        if (!stillDue.some(({ playerId, what }) => playerId === due.playerId && what === due.what)) return [];
        await this.addFacts(settle(draft), due, tableName);
        return [{ kind: "removal_told", ...due, tableRenamed: tableName !== undefined }];
      });
    }
  }

  private async addFacts(draft: Draft, { playerId, what }: DueRemoval, tableName?: string): Promise<void> {
    const removal = { type: "profile_removed", playerId, ...(tableName && { tableName }) } as const;
    switch (what) {
      case "seat":
        return departForGood(draft, playerId, "kicked");
      case "table_name":
        return draft.add(removal);
      case "picture":
        return draft.add({ ...removal, picture: true });
      case "name":
        return draft.add({ ...removal, name: PLAYER_NAMES.removed });
      case "player": {
        const wasHost = isHost(draft.table, playerId);
        // First, so that the facts of their leaving hold only the stand-in.
        draft.add({ ...removal, name: PLAYER_NAMES.erased, picture: true });
        departForGood(draft, playerId, "left");
        const { cohosts, ownerId } = draft.table;
        if (wasHost && cohosts.length === 0 && (await this.store.players.isErased(ownerId))) openToAll(draft, playerId);
      }
    }
  }

  /** What replaces every name that the table has had, if any of them must go. */
  private async tableNameAfter(table: Table, { playerId, what }: DueRemoval): Promise<string | undefined> {
    if (what === "picture" || what === "seat") return undefined;
    if (what === "table_name") return TABLE_NAMES.removed;
    if (await hasOnlyBeenNumbered(this.store.logs, table)) return undefined;
    // An owner may have typed a name of theirs that no log holds, so none of their words are kept.
    if (what === "player" && playerId === table.ownerId) return TABLE_NAMES.removed;
    const madeFromTheirs = await tableNamesMadeFrom(this.store.logs, table, playerId);
    if (madeFromTheirs.length === 0) return undefined;
    return madeFromTheirs.includes(table.name) ? TABLE_NAMES.removed : table.name;
  }
}
