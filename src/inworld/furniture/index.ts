import type { TableView } from "../../protocol/view.ts";
import type { DisplayState } from "../displays/display-state.ts";
import type { Order, Rotation, Vector } from "../wire/orders.ts";

export const PART_COUNT = 73;
export const CHAIR_PARTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const TEXTURE_NAMES = ["atlas", "lettering", "furniture", "dice"] as const;
export const BOARD_NAMES = ["scoreboard", "leaderboard", "status", "dice", "screen", "numbers"] as const;

/** Each is a name in the object's contents, or a key. */
export type Textures = Record<(typeof TEXTURE_NAMES)[number], string>;
export type Placements = Partial<Record<(typeof BOARD_NAMES)[number], { offset?: Vector; rotation?: Rotation }>>;
export type Control = "pick_for_me" | "roll" | "ready" | "start" | "menu" | "leaderboard" | "number";

export interface Setup {
  textures: Textures;
  placements: Placements;
  secondLife: boolean;
  boardUrl: string;
}

export function shapeOrders(_setup: Setup): Order[] {
  return [];
}

export function paintOrders(_state: DisplayState, _textures: Textures): Order[] {
  return [];
}

export function touchedAt(_part: number, _face: number, _view: TableView): Control | undefined {
  return undefined;
}

export function floaterOffset(chair: number): Vector {
  return [chair - 4.5, -1, 1];
}
