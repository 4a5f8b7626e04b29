import type { Command } from "../game/commands.ts";
import type { Refusal } from "./refusal.ts";
import type { Update } from "./update.ts";
import type { TableView } from "./view.ts";

/** `ping` asks for a `pong`, and `sync` for a fresh `view`. */
export type ClientFrame = Command | { type: "ping" } | { type: "sync" };

export type ServerFrame =
  | { type: "view"; view: TableView; youId: string | null }
  | Update
  | { type: "ok"; id: string | null }
  | { type: "refused"; id: string | null; error: Refusal }
  | { type: "pong"; now: number };

/** The socket closes with this code when the table does not exist: there is no point in reconnecting. */
export const CLOSE_NOT_FOUND = 4404;
/** Follows a `rate_limited` refusal. Reconnect after a pause. */
export const CLOSE_RATE_LIMITED = 4429;
export const CLOSE_RESTARTING = 1012;
