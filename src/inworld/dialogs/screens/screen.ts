import type { Command } from "../../../game/commands.ts";
import type { Person } from "../../../game/table.ts";
import { buttons, hints } from "../../../messages/en/inworld-dialogs.ts";
import type { Language } from "../../../messages/languages.ts";
import type { NightCommand } from "../../../nights/commands.ts";
import { may } from "../../../protocol/permissions.ts";
import type { LeaderboardRow } from "../../../protocol/schemas/leaderboards.ts";
import type { TableView } from "../../../protocol/view.ts";
import type { ClubState } from "../../club/club-state.ts";

/** Where an avatar is in the dialogs: a screen's name and its arguments. It travels in the dialog's ticket. */
export type ScreenPath = [name: string, ...args: string[]];

export interface Effect {
  command?: Command;
  night?: { code: string; command: NightCommand };
  club?: { type: "join"; invite: string } | { type: "leave"; code: string } | { type: "show_season"; shown: boolean };
  privateMessage?: "seat_link" | "menu_link" | "night_link" | "debug" | "memory";
  /** Sets whether this avatar is prompted by dialogs at a table that has a number board. */
  wantsDialogs?: boolean;
  /** Erases this avatar from the table. */
  erases?: true;
  /** The dialog that opens next. */
  go?: ScreenPath;
}

export interface Button extends Effect {
  label: string;
  /** What it does, for the text of a menu. */
  hint?: string;
  /** What the avatar agrees to by pressing it, where that is not simply its effect. */
  meaning?: string;
}

export interface Screen {
  text: string;
  /** In reading order. */
  buttons: Button[];
  /** Buttons that are not shown now, but still count from a dialog that opened when they were. */
  hidden?: Button[];
  /** The path for the ticket, if the one that was asked for leaves the page open. */
  path?: ScreenPath;
  /** For a text box: what comes of what was typed. */
  typed?(text: string): Effect;
  /** Why a button that was on this screen has gone. */
  whyGone?(label: string): string | undefined;
}

export interface Viewer {
  view: TableView;
  playerId: string;
  language: Language;
  club: ClubState | undefined;
  leaders: LeaderboardRow[];
  /** Who waits to be let in, by their own names. Only a host's screens may show them. */
  newcomers: Person[];
  /** The object has a number board. */
  furnished: boolean;
  wantsDialogs: boolean;
}

/** Builds a screen for one avatar, or nothing if it no longer applies to them. */
export type ScreenBuilder = (viewer: Viewer, ...args: string[]) => Screen | undefined;

/** Ties a command to the game that is being played, or to this lobby, so that it cannot act in a later one. */
export function stampOf({ game, phase }: TableView): Pick<Command, "game" | "round"> {
  return phase === "lobby" ? { game, round: 0 } : { game };
}

export function back(...go: ScreenPath): Button {
  return { label: buttons.back(), go };
}

export function explained(name: keyof typeof buttons & keyof typeof hints, effect: Effect): Button {
  return { label: buttons[name](), hint: hints[name](), ...effect };
}

export function when(shown: boolean, button: Button): Button[] {
  return shown ? [button] : [];
}

/** Offers and explains only the buttons whose commands would be accepted. A late press of another hears the refusal. */
export function menu({ view, playerId }: Viewer, question: string, choices: Button[]): Screen {
  const offered = choices.filter(({ command }) => !command || may(view, playerId, command));
  const explained = offered.flatMap(({ label, hint }) => (hint ? hints.line({ label, hint }) : []));
  return { text: [question, ...explained].join("\n"), buttons: offered, hidden: choices };
}

export interface Page<Item> {
  /** From 0. */
  index: number;
  count: number;
  items: Item[];
}

/** A page past the end wraps round, since the list may have shrunk. */
export function pageOf<Item>(items: Item[], size: number, wanted: string): Page<Item> {
  const count = Math.max(1, Math.ceil(items.length / size));
  const index = Math.abs(Number.parseInt(wanted, 10) || 0) % count;
  return { index, count, items: items.slice(index * size, (index + 1) * size) };
}

/** A dialog's bottom row: this button and, if there are other pages, one on each side that turns to them. */
export function pagingRow(
  { index, count }: Page<unknown>,
  middle: Button,
  pathOf: (page: string) => ScreenPath,
): Button[] {
  const turn = (label: string, step: number): Button => ({
    label,
    meaning: "turn",
    go: pathOf(String((index + step + count) % count)),
  });
  return count > 1 ? [turn(buttons.previous(), -1), middle, turn(buttons.more(), 1)] : [middle];
}
