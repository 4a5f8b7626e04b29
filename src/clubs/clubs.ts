import type { Store } from "../store/store.ts";
import type { Tables } from "../tables/tables.ts";

export interface ClubDeps {
  store: Store;
  tables: Tables;
  onError(error: unknown): void;
}

export class Clubs {
  constructor(readonly deps: ClubDeps) {}

  /** Does whatever has come due. */
  async sweep(): Promise<void> {}
}
