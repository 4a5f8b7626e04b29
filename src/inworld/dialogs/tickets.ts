import { isHost } from "../../game/seats.ts";
import { inLanguage } from "../../messages/current-language.ts";
import { privateMessages } from "../../messages/en/inworld-displays.ts";
import { languageAmong } from "../../messages/languages.ts";
import type { Words } from "../languages.ts";
import { digestOf, digestsIn } from "../wire/cursor.ts";
import { dialog, type Order } from "../wire/orders.ts";
import { clubScreen } from "./screens/club.ts";
import * as hosting from "./screens/hosting.ts";
import { newcomerScreen } from "./screens/newcomers.ts";
import { nightScreen } from "./screens/night.ts";
import { pickScreen, replacePicksScreen, testScreen } from "./screens/numbers.ts";
import { peopleScreen } from "./screens/people.ts";
import { eraseScreen, homeScreen, leadersScreen, leaveScreen, rollScreen } from "./screens/playing.ts";
import type { Button, Screen, ScreenBuilder, ScreenPath, Viewer } from "./screens/screen.ts";
import { giveScreen, hauntScreen } from "./screens/vendetta.ts";

// A dialog goes out with a ticket, which comes back with the answer: the screen's path, and for each button a checksum
// of whom it was for and what it would do. The screen is then built again, and the answer counts only if that matches.
// A viewer answers with nothing but a label, so the ticket also names the language in which the labels were written.

const FOR_ANYONE = new Map<string, ScreenBuilder>([
  ["home", homeScreen],
  ["pick", pickScreen],
  ["give", giveScreen],
  ["haunt", hauntScreen],
  ["roll", rollScreen],
  ["leave", leaveScreen],
  ["leaders", leadersScreen],
  ["night", nightScreen],
  ["erase", eraseScreen],
]);

const FOR_HOSTS = new Map<string, ScreenBuilder>([
  ["host", hosting.hostScreen],
  ["players", hosting.playersScreen],
  ["game", hosting.gameScreen],
  ["rules", hosting.rulesScreen],
  ["language", hosting.languageScreen],
  ["reset", hosting.resetScreen],
  ["security", hosting.securityScreen],
  ["club", clubScreen],
  ["trouble", hosting.troubleshootingScreen],
  ["newcomers", newcomerScreen],
  ["people", peopleScreen],
  ["replace", replacePicksScreen],
  ["test", testScreen],
]);

export type Answer =
  | { kind: "pressed"; path: ScreenPath; button: Button }
  /** The screen still applies, but that button is not what it was. */
  | { kind: "changed"; path: ScreenPath; why: Words }
  | { kind: "stale" };

export function dialogAt(viewer: Viewer, avatarKey: string, path: ScreenPath): Order | undefined {
  const screen = inLanguage(viewer.language, () => screenAt(viewer, path));
  if (!screen) return undefined;
  const checksums = [digestOf(viewer.playerId), ...screen.buttons.map((button) => checksumOf(viewer, button))];
  const ticket = [`${checksums.join("")}.${viewer.language}`, ...(screen.path ?? path)].join(":");
  return dialog(avatarKey, ticket, screen.text, bottomRowFirst(screen.buttons.map(({ label }) => label)));
}

export function readAnswer(viewer: Viewer, ticket: string, label: string): Answer {
  const [head = "", name = "", ...args] = ticket.split(":");
  const [digests = "", tag] = head.split(".");
  const [addressee, ...checksums] = digestsIn(digests);
  const path: ScreenPath = [name, ...args];
  const genuine = addressee === digestOf(viewer.playerId) && /^[\w:.-]{1,160}$/.test(ticket);
  const screen = genuine ? inLanguage(languageAmong([tag]), () => screenAt(viewer, path)) : undefined;
  if (!screen) return { kind: "stale" };
  if (screen.typed) return { kind: "pressed", path, button: { label, ...screen.typed(label) } };
  const button = [...screen.buttons, ...(screen.hidden ?? [])].find((candidate) => candidate.label === label);
  if (button && checksums.includes(checksumOf(viewer, button))) return { kind: "pressed", path, button };
  return { kind: "changed", path, why: () => screen.whyGone?.(label) ?? privateMessages.dialogChanged() };
}

export function screenAt(viewer: Viewer, [name, ...args]: ScreenPath): Screen | undefined {
  const build = FOR_ANYONE.get(name) ?? (isHost(viewer.view, viewer.playerId) ? FOR_HOSTS.get(name) : undefined);
  return build?.(viewer, ...args);
}

function checksumOf({ playerId }: Viewer, { label, hint: _, meaning, ...effect }: Button): string {
  return digestOf(JSON.stringify([playerId, label, meaning ?? effect]));
}

/** A viewer fills a dialog from the bottom row up, three to a row. */
function bottomRowFirst(labels: string[]): string[] {
  return labels.length <= 3 ? labels : [...labels.slice(-3), ...bottomRowFirst(labels.slice(0, -3))];
}
