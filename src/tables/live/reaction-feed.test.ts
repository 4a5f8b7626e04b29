import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ReactionFeed } from "./reaction-feed.ts";

const laugh = { reaction: "laugh", playerId: "ann", name: "Ann" } as const;

beforeEach(() => vi.useFakeTimers({ now: 10_000 }));
afterEach(() => vi.useRealTimers());

test("a reaction in the very millisecond where two spans meet is given once", () => {
  const feed = new ReactionFeed();
  feed.publish(laugh);
  expect([feed.between(9000, 10_000), feed.between(10_000, 11_000)]).toEqual([[], [laugh]]);
});

test("a reaction is given for three seconds, and then to nobody", () => {
  const feed = new ReactionFeed();
  feed.publish(laugh);
  expect([feed.between(0, 13_000), feed.between(0, 13_001)]).toEqual([[laugh], []]);
});
