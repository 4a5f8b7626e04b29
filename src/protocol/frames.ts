import type { Command } from "../game/commands.ts";
import type { TableEvent } from "../game/events.ts";
import type { Reaction, ReactionKind } from "./reactions.ts";
import type { Refusal } from "./refusal.ts";
import type { Update } from "./update.ts";
import type { TableView } from "./view.ts";

/** What is answered by `ok` or `refused`. */
export type RequestFrame = Command | { type: "react"; reaction: ReactionKind; id?: string };

/** `ping` asks for a `pong`, and `sync` for a fresh `view`. */
export type ClientFrame = RequestFrame | { type: "ping" } | { type: "sync" };

export type ServerFrame =
  /** `missed` holds the first events after the socket's `?after=`, if there are any. */
  | { type: "view"; view: TableView; youId: string | null; missed?: TableEvent[] }
  | Update
  | { type: "ok"; id: string | null }
  | { type: "refused"; id: string | null; error: Refusal }
  | { type: "pong"; now: number }
  /** Only for a socket opened with `?reactions=1`, so that no older program meets a frame that it does not know. */
  | ({ type: "reaction" } & Reaction);

/** Follows a refusal that says why its player is no longer signed in. Reconnect to watch. */
export const CLOSE_SIGNED_OUT = 4401;
/** The table does not exist, or a refusal has just said that it was closed: there is no point in reconnecting. */
export const CLOSE_NOT_FOUND = 4404;
/** Follows a `rate_limited` refusal. Reconnect after a pause. */
export const CLOSE_RATE_LIMITED = 4429;
export const CLOSE_RESTARTING = 1012;
