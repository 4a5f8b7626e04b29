import { describe, expect, test } from "vitest";
import type { NightView } from "../../protocol/schemas/nights.ts";
import { gainOf, situationOf, tableToPlayAt } from "./entrant.ts";
import { nextOf } from "./progress.ts";

/** Ann is in heat 1 of 2, which others are playing. */
function night(changes = {}, status = "in"): NightView {
  const standings = [{ playerId: "ann", name: "Ann", place: 1, points: 0, status }];
  const tables = [{ code: "OTHERS", name: "Table 1", game: 1, playerIds: ["bob", "cy"], result: null }];
  const plan = { heats: 2, tableSize: 3, startsAt: null };
  const progress = { phase: "heat", heat: 1, upNext: null, dealAt: null, paused: false, sittingOut: [] };
  return { ...plan, ...progress, entrants: 3, tables, standings, ...changes } as NightView;
}

const withAnn = (result: object | null) => ({
  tables: [{ code: "HERS", name: "Table 2", game: 4, playerIds: ["ann", "bob", "cy", "dee"], result }],
});
const ended = (...places: number[]) =>
  withAnn({
    winnerId: places[0] === 1 ? "ann" : "bob",
    placings: places.map((place, seat) => ({ playerId: ["ann", "bob", "cy", "dee"][seat], place })),
  });

describe("what an entrant is told", () => {
  test.each([
    [{ sittingOut: ["ann"] }, "50 points for sitting it out"],
    [{}, "you play from the next one"],
    [{ heat: 2 }, "the last heat has begun"],
    [{ heat: 2, upNext: "final", sittingOut: ["ann"] }, "The top 3 play the final"],
    [{ phase: "final" }, "You did not make the final"],
    [withAnn(null), "Your game is on at Table 2"],
    [{ phase: "finished", championId: "ann" }, "You are the champion"],
  ])("%j: %s", (changes, words) => {
    expect(situationOf(night(changes), "ann")).toContain(words);
  });

  test.each([
    [ended(1, 2, 3, 4), "You won this heat, and 100 points."],
    [ended(2, 1, 3, 4), "This heat gave you 66.7 points."],
    [ended(3, 1, 2, 3), "This heat gave you 16.7 points."],
    [ended(4, 1, 2, 3), "This heat gave you no points."],
    [ended(), "Your game was reset, so each of its players gets 50 points."],
    [{ ...ended(1, 2, 3, 4), phase: "final" }, ""],
  ])("points, case %#", (changes, words) => {
    expect(gainOf(night(changes), "ann")).toBe(words);
  });

  test("only someone who still has their seat is taken to it", () => {
    const seats = ["in", "absent", "withdrawn", "removed"].map(
      (status) => tableToPlayAt(night(withAnn(null), status), "ann")?.code,
    );
    expect(seats).toEqual(["HERS", "HERS", undefined, undefined]);
  });
});

describe("what comes next", () => {
  test.each([
    [59, "0:59"],
    [3600 + 65, "1:01:05"],
    [49 * 3600, "2 days 1 hour"],
  ])("%i seconds are %s", (seconds, countdown) => {
    expect(nextOf(night({ upNext: "heat", dealAt: 1 }), seconds)).toEqual({ text: "Heat 2 starts in", countdown });
  });

  test("a deal that is being seated is not said to wait for the host", () => {
    expect(nextOf(night({ upNext: "heat" }), 0).text).toBe("Dealing the tables…");
  });
});
