import { describe, expect, test } from "vitest";
import { crowdOf } from "../../test/support/game.ts";
import { resultOf, TestNight } from "../../test/support/night.ts";
import { aWeekLater } from "../clubs/local-time.ts";
import { nightDueAt, OFFLINE_AFTER, WAIT_FOR_PLAYERS } from "./advance.ts";
import { standingsOf } from "./points.ts";
import { nextWeeksNight } from "./weekly.ts";

const started = (plan, ...ids) => new TestNight(plan).enter(...ids).host("start");
const sizes = (night) => night.seated.map((ids) => ids.length).sort((a, b) => b - a);
const avatars = (count) => crowdOf(count).map((id) => `av${id}`);

describe("points", () => {
  test.each([
    [["a", "b", "c", "d", "e"], { a: 100, b: 75, c: 50, d: 25, e: 0 }],
    [["a", ["b", "c"], "d", "e"], { a: 100, b: 62.5, c: 62.5, d: 25, e: 0 }],
    [[["a", "b", "c"], "d", "e"], { a: 75, b: 75, c: 75, d: 25, e: 0 }],
    [[], { a: 50, b: 50, c: 50, d: 50, e: 50 }],
  ])("places %j give %j", (places, points) => {
    const night = started({ tableSize: 5 }, ..."abcde").report("SPARE1", resultOf(...places));
    expect(night.points).toEqual(points);
  });

  test("a result that is reported twice counts once, and the final gives none", () => {
    const night = started({ breakSeconds: 5 }, "a", "b").playAll().playAll();
    expect(night.wait(5000).playAll().points).toEqual({ a: 100, b: 0 });
    expect(night.state).toMatchObject({ phase: "finished", championId: "a", reserved: [] });
  });

  test("ties go by heats won, then by the recorded draw", () => {
    const night = started({ heats: 2, tableSize: 3, breakSeconds: 1 }, ..."abc");
    night
      .report("SPARE1", resultOf("c", "a", "b"))
      .wait(1000)
      .report("SPARE1", resultOf("b", "a", "c"));
    expect(standingsOf(night.state).map(({ id, place }) => id + place)).toEqual(["b1", "c1", "a3"]);
    night.wait(1000);
    expect(night.ranking).toEqual([...night.state.draw.filter((id) => id !== "a"), "a"]);
  });
});

describe("dealing", () => {
  test.each([
    [28, 10, [10, 9, 9]],
    [11, 10, [6, 5]],
    [4, 3, [2, 2]],
    [2, 10, [2]],
  ])("%i at tables of %i sit %j", (count, tableSize, expected) => {
    expect(sizes(started({ tableSize }, ...crowdOf(count)))).toEqual(expected);
  });

  test("avatars go to the in-world tables, and the rest even the sizes out", () => {
    const night = Object.assign(new TestNight({ tableSize: 5 }), { inWorld: ["W1"] });
    night.enter(...avatars(5), ...crowdOf(6)).host("start");
    expect(night.state.tables[0]).toMatchObject({ code: "W1", inWorld: true });
    expect(night.seated[0].toSorted()).toEqual(avatars(5));
    expect(sizes(night)).toEqual([5, 3, 3]);
  });

  test("nobody is dealt to a table alone: someone sits out, for 50", () => {
    const night = Object.assign(new TestNight({ tableSize: 3 }), { inWorld: ["W1"] });
    night.enter(...avatars(3), "web").host("start");
    expect(sizes(night)).toEqual([3]);
    expect(night.state.sittingOut.map((id) => night.points[id])).toEqual([50]);
  });

  test("entry closes to avatars when the in-world tables are full", () => {
    const night = Object.assign(new TestNight({ tableSize: 3 }), { inWorld: ["W1"] }).enter(...avatars(3));
    expect(night.attempt("av4", { type: "enter" })).toBe("in_world_full");
    expect(night.enter("web").send("avp1", { type: "withdraw" }).attempt("av4", { type: "enter" })).toBeUndefined();
  });

  test("after downtime a deal gives the in-world tables a minute to call", () => {
    const night = Object.assign(new TestNight({ heats: 2, breakSeconds: 5 }), { inWorld: ["W1"] });
    night.enter("av1", "a", "b").host("start").playAll();
    Object.assign(night, { inWorld: [], resumedAt: night.now });
    expect(night.wait(OFFLINE_AFTER - 1).state.heat).toBe(1);
    expect(night.wait(1).state).toMatchObject({ heat: 2, sittingOut: ["av1"] });
  });
});

describe("coming and going", () => {
  test("a latecomer plays the next heat, until the last is dealt", () => {
    const night = started({ heats: 2 }, "a", "b").enter("late");
    expect(night.seated.flat()).not.toContain("late");
    expect(night.playAll().seated.flat()).toContain("late");
    expect(night.attempt("later", { type: "enter" })).toBe("entry_closed");
  });

  test("it takes 200, and entering twice is harmless", () => {
    const night = new TestNight().enter(...crowdOf(200));
    expect(night.attempt("one more", { type: "enter" })).toBe("night_full");
    expect(night.enter("p1").state.seq).toBe(201);
  });

  test("someone absent is not dealt until they come back", () => {
    const night = started({ heats: 3 }, ..."abc").playAll({ c: 2 });
    expect(night.seated.flat().sort()).toEqual(["a", "b"]);
    expect(night.enter("c").playAll().seated.flat()).toContain("c");
  });

  test("whoever is absent, withdrawn or removed yields their place in the final", () => {
    const night = started({ tableSize: 3, breakSeconds: 1 }, ...crowdOf(9)).playAll();
    const [first, second, third] = night.ranking;
    night.send(first, { type: "withdraw" }).host("remove", { playerId: second });
    night.state.entrants.find(({ id }) => id === third).timeouts = 2;
    night.wait(1000);
    expect(night.seated.flat().sort()).toEqual(night.ranking.slice(3, 6).sort());
    expect(night.attempt(second, { type: "enter" })).toBe("removed_from_night");
  });

  test("only hosts run it, and nobody banned enters", () => {
    const night = new TestNight().enter("a", "b");
    for (const type of ["start", "pause", "resume", "remove", "stop_repeating", "cancel"]) {
      expect(night.attempt("a", { type, playerId: "b" })).toBe("night_hosts_only");
    }
    expect(night.attempt("c", { type: "enter" }, { banned: true })).toBe("banned_from_club");
  });
});

describe("going on by itself", () => {
  test("it starts on time, and a pause holds the next deal but not the games", () => {
    const night = new TestNight({ heats: 2, breakSeconds: 30, startsAt: 4_000_000 }).enter("a", "b");
    expect(night.wait(399_999).state.phase).toBe("open");
    expect(night.wait(1).host("pause").playAll().points).toEqual({ a: 100, b: 0 });
    expect(nightDueAt(night.wait(60_000).state)).toBeNull();
    expect(night.host("resume").state.heat).toBe(2);
  });

  test.each([
    ["nobody wins", resultOf(["a", "b"])],
    ["is reset", resultOf()],
  ])("a final that %s is played again", (_, result) => {
    const night = started({}, "a", "b").playAll().report("SPARE1", result);
    expect(night.state).toMatchObject({ phase: "final", tables: [{ game: 3, result: null }] });
  });

  test("with too few, a host cannot start it, and a planned start waits a quarter of an hour", () => {
    const night = new TestNight({ startsAt: 3_600_000 }).enter("a");
    expect(night.attempt("host", { type: "start" })).toBe("too_few_entrants");
    expect(night.wait(WAIT_FOR_PLAYERS - 1).state.phase).toBe("open");
    expect(night.wait(1).state).toMatchObject({ phase: "cancelled", cancelledFor: "too_few" });
  });

  test("the last one left is champion, and with none left it is cancelled", () => {
    expect(started({ heats: 3 }, "a", "b").playAll({ a: 2 }).state.championId).toBe("b");
    expect(started({ heats: 3 }, "a", "b").playAll({ a: 2, b: 2 }).state.cancelledFor).toBe("too_few");
  });
});

describe("a weekly night", () => {
  const startsAt = Date.parse("2027-03-26T20:00:00Z");
  const nextAfter = ({ state }, now = startsAt) =>
    nextWeeksNight(state, now, (time) => aWeekLater(time, "Europe/London"));
  const weekly = () => new TestNight({ startsAt, weekly: true });

  test("keeps its local time when the clocks change, and skips weeks that have passed", () => {
    expect(nextAfter(weekly())).toBeUndefined();
    expect(nextAfter(weekly().host("cancel")).plan.startsAt).toBe(Date.parse("2027-04-02T19:00:00Z"));
    const late = nextAfter(weekly().host("cancel"), Date.parse("2027-04-10T00:00:00Z"));
    expect(late.plan.startsAt).toBe(Date.parse("2027-04-16T19:00:00Z"));
  });

  test("stops when told to, or after four weeks with too few", () => {
    expect(nextAfter(weekly().host("stop_repeating").host("cancel"))).toBeUndefined();
    const empty = weekly().wait(startsAt);
    expect(nextAfter(empty).missedWeeks).toBe(1);
    expect(nextAfter({ state: { ...empty.state, missedWeeks: 3 } })).toBeUndefined();
  });
});
