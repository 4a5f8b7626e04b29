import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { CLASSIC_RULES } from "../../game/house-rules.ts";
import { type Roll, TITLE } from "../../game/table.ts";
import type { PlayerView, TableView } from "../../protocol/view.ts";
import { redraws } from "../live/redraws.ts";
import { cuesBetween } from "./alerts/cues.ts";
import { FALL_MS, followScenes, TUMBLE_MS, VICTORY_HOLD_MS } from "./scene.ts";

function players(lives: Record<string, number>): PlayerView[] {
  return Object.entries(lives).map(([id, left]) => ({
    id,
    name: id,
    bot: false,
    picture: null,
    connected: true,
    ready: true,
    lives: left,
    picks: [],
    out: left === 0 ? "eliminated" : null,
    gone: false,
  }));
}

const ROLL: Roll = { round: 4, die: 12, perilId: "ann", picks: {}, nonces: [], value: 7, outcome: "no_shield" };
const ANN_TO_ROLL: TableView = {
  code: "ABCD",
  name: "Table",
  seq: 20,
  now: 0,
  ownerId: "ann",
  cohosts: [],
  banned: [],
  lobbyClocks: [],
  leaderboardSeq: 0,
  starterId: "ann",
  locked: false,
  rules: CLASSIC_RULES,
  game: 1,
  commitment: "",
  phase: "rolling",
  round: 4,
  die: 12,
  picksEach: 3,
  perilId: "ann",
  waitingFor: ["ann"],
  deadline: null,
  players: players({ ann: 1, bob: 2, cy: 3 }),
  nonces: [],
  status: TITLE,
  lastRoll: null,
  lastGame: null,
};
const ANN_OUT: TableView = {
  ...ANN_TO_ROLL,
  phase: "reveal",
  lastRoll: ROLL,
  players: players({ ann: 0, bob: 2, cy: 3 }),
};

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("the die lands, then the heart breaks, then the seat greys out", () => {
  const view = signal(ANN_TO_ROLL);
  const { scene } = followScenes(view);
  view.value = ANN_OUT;
  expect(scene.value).toEqual({ view: ANN_TO_ROLL, tumbling: true, falling: [] });
  vi.advanceTimersByTime(TUMBLE_MS);
  expect(scene.value).toEqual({ view: ANN_OUT, tumbling: false, falling: ["ann"] });
  vi.advanceTimersByTime(FALL_MS);
  expect(scene.value?.falling).toEqual([]);
});

test("a refresh drops a roll that is in the air", () => {
  const view = signal(ANN_TO_ROLL);
  const { scene } = followScenes(view);
  view.value = ANN_OUT;
  redraws.value++;
  expect(scene.value).toEqual({ view: ANN_OUT, tumbling: false, falling: [] });
});

test.each<[string, Partial<TableView>]>([
  ["elimination", {}],
  ["no_shield", { players: ANN_TO_ROLL.players }],
  ["plot_twist", { players: ANN_TO_ROLL.players, lastRoll: { ...ROLL, outcome: "plot_twist" } }],
  ["victory", { phase: "finished", lastGame: { number: 1, winnerId: "bob", winnerName: "bob", byDefault: false } }],
])("the roll is heard at once, and %s only as the die lands", (cue, outcome) => {
  const view = signal(ANN_TO_ROLL);
  const { scene } = followScenes(view);
  const heard: string[] = [];
  let before = scene.value;
  scene.subscribe((next) => {
    if (before && next) heard.push(...cuesBetween(before, next, "bob"));
    before = next;
  });
  view.value = { ...ANN_OUT, ...outcome };
  expect(heard).toEqual(["roll"]);
  vi.runAllTimers();
  expect(heard).toEqual(["roll", cue]);
});

test("a page opened during a reveal replays nothing", () => {
  expect(followScenes(signal(ANN_OUT)).scene.value).toEqual({ view: ANN_OUT, tumbling: false, falling: [] });
});

test("at instant pace nothing tumbles, but empty hearts still show", () => {
  const view = signal(ANN_TO_ROLL);
  const { scene } = followScenes(view);
  view.value = { ...ANN_OUT, phase: "picking", round: 5 };
  expect(scene.value).toMatchObject({ view: { round: 5 }, tumbling: false, falling: ["ann"] });
});

test("at instant pace the victory is seen before the lobby", () => {
  const view = signal({ ...ANN_TO_ROLL, players: players({ ann: 1, bob: 2 }) });
  const { scene } = followScenes(view);
  view.value = {
    ...ANN_TO_ROLL,
    phase: "lobby",
    game: 2,
    players: players({ ann: 3, bob: 3 }),
    lastRoll: ROLL,
    lastGame: { number: 1, winnerId: "bob", winnerName: "bob", byDefault: false },
  };
  expect(scene.value?.view.status.kind).toBe("victory");
  expect(scene.value?.view.players.map(({ lives }) => lives)).toEqual([0, 2]);
  vi.advanceTimersByTime(VICTORY_HOLD_MS);
  expect(scene.value?.view.phase).toBe("lobby");
});
