import type { Fact } from "../../game/events.ts";
import { updateBetween } from "../../protocol/update-between.ts";
import type { TableView } from "../../protocol/view.ts";
import type { OpenConnection } from "./connections.ts";
import { FanOut } from "./fan-out.ts";
import { ReactionFeed } from "./reaction-feed.ts";

/** Given each update as a frame, serialised once for all. Whatever takes time belongs in `fanOut`. */
export type Subscriber = (frame: string) => void;

/** Those who follow a table, and the last view that was published to them. */
export class Subscribers {
  readonly reactions = new ReactionFeed();
  readonly connections = new Set<OpenConnection>();
  readonly fanOut = new FanOut();
  private readonly subscribers = new Set<Subscriber>();

  constructor(public view: TableView) {}

  get size(): number {
    return this.subscribers.size;
  }

  subscribe(subscriber: Subscriber): () => void {
    this.subscribers.add(subscriber);
    return () => this.subscribers.delete(subscriber);
  }

  /** With no facts, it tells them only if something else has changed, such as who is connected. */
  publish(view: TableView, facts: Fact[]): void {
    const before = this.view;
    this.view = view;
    for (const fact of facts) if (fact.type === "profile_removed") this.reactions.forget(fact.playerId);
    if (this.size === 0) return;
    const update = updateBetween(before, view, facts);
    if (facts.length === 0 && Object.keys(update[3]).length === 0) return;
    const frame = JSON.stringify(update);
    for (const subscriber of this.subscribers) subscriber(frame);
  }
}
