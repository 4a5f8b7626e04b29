import type { ServerFrame } from "../../protocol/frames.ts";
import type { Reaction } from "../../protocol/reactions.ts";

/** Long enough for a caller to go from one waiting request to the next. */
const KEPT_MS = 3000;
const MOST_KEPT = 30;

/** Also given the reaction as a frame, serialised once for all. */
type Listener = (reaction: Reaction, frame: string) => void;

/** Passes a table's reactions to those who asked for them. They are no part of its log, and are never stored. */
export class ReactionFeed {
  private readonly listeners = new Set<Listener>();
  private recent: { at: number; reaction: Reaction }[] = [];

  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  publish(reaction: Reaction): void {
    this.recent = [...this.recent, { at: Date.now(), reaction }].slice(-MOST_KEPT);
    const frame = JSON.stringify({ type: "reaction", ...reaction } satisfies ServerFrame);
    for (const listener of this.listeners) listener(reaction, frame);
  }

  /** A reaction holds its sender's name, which may have been removed. */
  forget(playerId: string): void {
    this.recent = this.recent.filter(({ reaction }) => reaction.playerId !== playerId);
  }

  /** Recent reactions from `since` up to but not including `until`, so that spans which meet give each once. */
  between(since: number, until: number): Reaction[] {
    const from = Math.max(since, until - KEPT_MS);
    return this.recent.filter(({ at }) => at >= from && at < until).map(({ reaction }) => reaction);
  }
}
