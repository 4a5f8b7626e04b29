import type { Command } from "../../../game/commands.ts";
import { buttons } from "../../../messages/en/inworld-dialogs.ts";
import type { LeaderboardRow } from "../../../protocol/schemas/leaderboards.ts";
import type { TableView } from "../../../protocol/view.ts";

/** Where an avatar is in the dialogs: a screen's name and its arguments. It travels in the dialog's ticket. */
export type ScreenPath = [name: string, ...args: string[]];

export interface Effect {
  command?: Command;
  privateMessage?: "seat_link" | "menu_link" | "debug" | "memory";
  /** Sets whether this avatar is prompted by dialogs at a table that has a number board. */
  wantsDialogs?: boolean;
  /** The dialog that opens next. */
  go?: ScreenPath;
}

export interface Button extends Effect {
  label: string;
  /** What the avatar agrees to by pressing it, where that is not simply its effect. */
  meaning?: string;
}

export interface Screen {
  text: string;
  /** In reading order. */
  buttons: Button[];
  /** Buttons that still count though the pages have shifted since the dialog opened. */
  offPage?: Button[];
  /** Why a button that was on this screen has gone. */
  whyGone?(label: string): string | undefined;
}

export interface Viewer {
  view: TableView;
  playerId: string;
  leaders: LeaderboardRow[];
  /** The object has a number board. */
  furnished: boolean;
  wantsDialogs: boolean;
}

/** Builds a screen for one avatar, or nothing if it no longer applies to them. */
export type ScreenBuilder = (viewer: Viewer, ...args: string[]) => Screen | undefined;

const ITEMS_A_PAGE = 9;

export function back(...go: ScreenPath): Button {
  return { label: buttons.back(), go };
}

export function when(shown: boolean, button: Button): Button[] {
  return shown ? [button] : [];
}

/** One page of the items, leaving room for two more buttons. */
export function paged(items: Button[], page: string, pathOf: (page: string) => ScreenPath): Button[] {
  const pages = Math.ceil(items.length / ITEMS_A_PAGE);
  if (pages <= 1) return items;
  const index = (Number(page) || 0) % pages;
  const more = { label: buttons.more(), go: pathOf(String(index + 1)), meaning: "more" };
  return [...items.slice(index * ITEMS_A_PAGE, (index + 1) * ITEMS_A_PAGE), more];
}
