import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import type { TableView } from "../../../protocol/view.ts";
import { createRematch } from "./rematch.ts";

/** Game 1 has just ended at Ann's table, and the given player has tapped Rematch. */
function requestedBy(youId: string): { sent: string[]; lobby(ready: Record<string, boolean>, locked?: boolean): void } {
  const sent: string[] = [];
  const view = signal({ game: 1, phase: "finished" } as TableView);
  const act = { ready: () => sent.push("ready"), start: () => sent.push("start") };
  createRematch({ view, youId: signal(youId) }, act).request(2);
  return {
    sent,
    lobby(ready, locked = false) {
      const players = Object.entries(ready).map(([id, isReady]) => ({ id, ready: isReady }));
      view.value = {
        game: 2,
        phase: "lobby",
        locked,
        ownerId: "host",
        starterId: "ann",
        cohosts: [],
        players,
      } as TableView;
    },
  };
}

test("a tap during the victory readies up, once, when the lobby opens", () => {
  const { sent, lobby } = requestedBy("bob");
  expect(sent).toEqual([]);
  lobby({ ann: false, bob: false });
  lobby({ ann: true, bob: false });
  lobby({ ann: true, bob: true });
  expect(sent).toEqual(["ready"]);
});

test("the starter's request starts the game once the others are ready", () => {
  const { sent, lobby } = requestedBy("ann");
  lobby({ ann: false, bob: false });
  lobby({ ann: true, bob: false });
  expect(sent).toEqual(["ready"]);
  lobby({ ann: true, bob: true });
  expect(sent).toEqual(["ready", "start"]);
});

test("becoming unready takes the request back", () => {
  const { sent, lobby } = requestedBy("ann");
  lobby({ ann: false, bob: false });
  lobby({ ann: true, bob: false });
  lobby({ ann: false, bob: false });
  lobby({ ann: false, bob: true });
  expect(sent).toEqual(["ready"]);
});

test("a lock delays the starter's request, and does not cancel it", () => {
  const { sent, lobby } = requestedBy("ann");
  lobby({ ann: true, bob: false }, true);
  lobby({ ann: true, bob: true });
  expect(sent).toEqual(["start"]);
});
