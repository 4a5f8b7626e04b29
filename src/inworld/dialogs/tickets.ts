import { isHost } from "../../game/seats.ts";
import { digestOf, digestsIn } from "../wire/cursor.ts";
import { dialog, type Order } from "../wire/orders.ts";
import * as hosting from "./screens/hosting.ts";
import { pickScreen, replacePicksScreen, testScreen } from "./screens/numbers.ts";
import { peopleScreen } from "./screens/people.ts";
import { homeScreen, leadersScreen, leaveScreen, rollScreen } from "./screens/playing.ts";
import type { Button, Screen, ScreenBuilder, ScreenPath, Viewer } from "./screens/screen.ts";

// A dialog goes out with a ticket, which comes back with the answer: its place, and a seal for each button that says
// whom it was for and what it would do. The screen is then drawn again, and the answer counts only if the seal holds.

const FOR_ANYONE = new Map<string, ScreenBuilder>([
  ["home", homeScreen],
  ["pick", pickScreen],
  ["roll", rollScreen],
  ["leave", leaveScreen],
  ["leaders", leadersScreen],
]);

const FOR_HOSTS = new Map<string, ScreenBuilder>([
  ["host", hosting.hostScreen],
  ["players", hosting.playersScreen],
  ["game", hosting.gameScreen],
  ["rules", hosting.rulesScreen],
  ["reset", hosting.resetScreen],
  ["security", hosting.securityScreen],
  ["trouble", hosting.troubleScreen],
  ["people", peopleScreen],
  ["replace", replacePicksScreen],
  ["test", testScreen],
]);

export type Answer =
  | { kind: "pressed"; place: ScreenPath; button: Button }
  /** The screen still applies, but that button is not what it was. */
  | { kind: "changed"; place: ScreenPath; why: string }
  | { kind: "stale" };

export function dialogAt(viewer: Viewer, avatarKey: string, place: ScreenPath): Order | undefined {
  const screen = screenAt(viewer, place);
  if (!screen) return undefined;
  const seals = [digestOf(viewer.playerId), ...screen.buttons.map((button) => sealOf(viewer, button))];
  const labels = screen.buttons.map(({ label }) => label);
  return dialog(avatarKey, [seals.join(""), ...place].join(":"), screen.text, bottomRowFirst(labels));
}

export function readAnswer(viewer: Viewer, ticket: string, label: string): Answer {
  const [sealed = "", name = "", ...args] = ticket.split(":");
  const [addressee, ...seals] = digestsIn(sealed);
  const place: ScreenPath = [name, ...args];
  const genuine = addressee === digestOf(viewer.playerId) && /^[\w:.-]{1,160}$/.test(ticket);
  const screen = genuine ? screenAt(viewer, place) : undefined;
  if (!screen) return { kind: "stale" };
  const button = [...screen.buttons, ...(screen.offPage ?? [])].find((candidate) => candidate.label === label);
  if (button && seals.includes(sealOf(viewer, button))) return { kind: "pressed", place, button };
  return { kind: "changed", place, why: screen.whyGone?.(label) ?? "Things have changed since that dialog opened." };
}

function screenAt(viewer: Viewer, [name, ...args]: ScreenPath): Screen | undefined {
  const draw = FOR_ANYONE.get(name) ?? (isHost(viewer.view, viewer.playerId) ? FOR_HOSTS.get(name) : undefined);
  return draw?.(viewer, ...args);
}

function sealOf({ playerId }: Viewer, { label, meaning, ...effect }: Button): string {
  return digestOf(JSON.stringify([playerId, label, meaning ?? effect]));
}

/** A viewer fills a dialog from the bottom row up, three to a row. */
function bottomRowFirst(labels: string[]): string[] {
  return labels.length <= 3 ? labels : [...labels.slice(-3), ...bottomRowFirst(labels.slice(0, -3))];
}
