import type { Store } from "../store/store.ts";
import type { Tables } from "../tables/tables.ts";

export interface ClubDeps {
  store: Store;
  tables: Tables;
  onError(error: unknown): void;
}
