import { buttons } from "../../../messages/en/inworld-dialogs.ts";
import { nightButtons, nightDialogs } from "../../../messages/en/inworld-nights.ts";
import type { NightCommand } from "../../../nights/commands.ts";
import type { NightView } from "../../../protocol/schemas/nights.ts";
import { clubLabel } from "../../../protocol/text/club-name.ts";
import { ownText, pointsText, stageText, statusIn } from "../../club/night-text.ts";
import { fitted, labelsWithin } from "../../wire/fit.ts";
import { type Button, back, type Screen, type Viewer, when } from "./screen.ts";

const LEADERS_LISTED = 3;
const CLUB_NAME_BYTES = 60;

/** For the main menu. */
export function nightShortcuts(viewer: Viewer): Button[] {
  const night = viewer.club?.night;
  if (!night) return [];
  const label = entryLabel(viewer, night);
  return [...(label ? [sending(night, label, { type: "enter" })] : []), { label: nightButtons.night(), go: ["night"] }];
}

/** Whether a touch should put the night before them, and not simply give them a seat. */
export function isAskedToEnter(viewer: Viewer): boolean {
  const night = viewer.club?.night;
  return night !== undefined && entryLabel(viewer, night) !== undefined;
}

export function nightScreen(viewer: Viewer, confirming = ""): Screen | undefined {
  const { club, view, playerId } = viewer;
  const night = club?.night;
  if (!club || !night) return undefined;
  const isHost = night.hostIds.includes(playerId);
  if (confirming === "withdraw") {
    const confirm = sending(night, nightButtons.confirmWithdraw(), { type: "withdraw" });
    return { text: nightDialogs.withdraw(), buttons: [confirm, back("night")] };
  }
  if (confirming === "cancel" && isHost) {
    const confirm = sending(night, nightButtons.confirmCancel(), { type: "cancel" });
    return { text: nightDialogs.cancel(), buttons: [confirm, back("night")] };
  }

  const open = night.phase === "open";
  const status = statusIn(night, view, playerId);
  const entering = [nightButtons.enter(), nightButtons.back()].map((label) => sending(night, label, { type: "enter" }));
  const withdraw = open
    ? sending(night, nightButtons.withdraw(), { type: "withdraw" })
    : { label: nightButtons.withdraw(), go: ["night", "withdraw"] satisfies Button["go"] };
  const lines = [
    nightDialogs.title({ club: fitted(clubLabel(club.name), CLUB_NAME_BYTES) }),
    stageText(night, view.code),
    ownText(club, night, view, playerId),
    ...(open ? [nightDialogs.plan(night)] : [pointsText(night, playerId), ...leaderLines(night)]),
  ];
  return {
    text: lines.filter(Boolean).join("\n"),
    buttons: [
      ...entering.filter(({ label }) => label === entryLabel(viewer, night)),
      ...when(status === "in" || status === "absent", withdraw),
      ...(isHost ? hostButtons(night) : []),
      { label: buttons.openInBrowser(), privateMessage: "night_link" },
      { label: buttons.menu(), go: ["home"] },
      { label: buttons.close() },
    ],
    // Entering twice is harmless, and a late try hears why it is refused.
    hidden: entering,
  };
}

function entryLabel({ view, playerId }: Viewer, night: NightView): string | undefined {
  const status = statusIn(night, view, playerId);
  if (status === "absent" || status === "withdrawn") return nightButtons.back();
  return status === undefined && night.takesEntries ? nightButtons.enter() : undefined;
}

function hostButtons(night: NightView): Button[] {
  const { phase, heat, upNext, paused } = night;
  const start = sending(night, phase === "open" ? nightButtons.start() : nightButtons.skipBreak(), { type: "start" });
  return [
    // A dialog left open must not cut a later break short.
    ...when(upNext !== null, { ...start, meaning: `start:${night.code}:${phase}:${heat}` }),
    paused
      ? sending(night, nightButtons.resume(), { type: "resume" })
      : sending(night, nightButtons.pause(), { type: "pause" }),
    { label: nightButtons.cancel(), go: ["night", "cancel"] },
  ];
}

function sending({ code }: NightView, label: string, command: NightCommand): Button {
  const staysOpen = command.type === "pause" || command.type === "resume";
  return { label, night: { code, command }, ...(staysOpen && { go: ["night"] }) };
}

function leaderLines({ standings }: NightView): string[] {
  const leaders = standings.slice(0, LEADERS_LISTED).filter(({ points }) => points > 0);
  const labels = labelsWithin(
    leaders.map(({ playerId, name }) => ({ id: playerId, name })),
    24,
  );
  return leaders.map(({ playerId, place, points }) =>
    nightDialogs.leader({ place, name: labels.get(playerId) ?? "", points: Math.round(points) }),
  );
}
