import type { Command } from "../../../game/commands.ts";
import { MIN_PLAYERS } from "../../../game/house-rules.ts";
import { isHost, isInGame, leavingCostsALoss, seatOf, unreadyOthers } from "../../../game/seats.ts";
import { terms } from "../../../messages/en/captions.ts";
import { buttons, playDialogs } from "../../../messages/en/inworld-dialogs.ts";
import { tableDisplays } from "../../../messages/en/inworld-displays.ts";
import { isTurnOf, may, whyNot } from "../../../protocol/permissions.ts";
import { percentText, perilLine, riskIn } from "../../../protocol/text/captions.ts";
import { rulesText } from "../../../protocol/text/house-rules.ts";
import type { PlayerView, TableView } from "../../../protocol/view.ts";
import { leaderboardText, ROWS_A_PAGE, rosterText } from "../../displays/table-displays.ts";
import { labelsWithin } from "../../wire/fit.ts";
import { roundKeyOf } from "./numbers.ts";
import { type Button, back, type Effect, type Screen, type ScreenPath, type Viewer, when } from "./screen.ts";

export function seatIn(view: TableView, playerId: string): PlayerView | undefined {
  return seatOf({ seats: view.players }, playerId);
}

/** The dialog for the move that the table wants from this player now, if they can make it. */
export function movePath(view: TableView, playerId: string): ScreenPath | undefined {
  if (!isTurnOf(view, playerId)) return undefined;
  if (view.phase === "picking") return ["pick", roundKeyOf(view)];
  return view.status.until === null ? ["roll", roundKeyOf(view)] : undefined;
}

export function homeScreen({ view, playerId }: Viewer): Screen {
  const { game } = view;
  const seat = seatIn(view, playerId);
  const move = movePath(view, playerId);
  const ready = !seat?.ready;
  const ifAllowed = (button: Button & { command: Command }): Button[] =>
    when(may(view, playerId, button.command), button);
  // Start stays while it waits for others: pressing it says for whom.
  const startCode = whyNot(view, playerId, { type: "start" })?.code;
  const starts = startCode === undefined || startCode === "too_few_players" || startCode === "not_ready";
  const leave: Effect = seat && isInGame(view, seat) ? { go: ["leave"] } : { command: { type: "leave", game } };

  const state =
    view.phase === "lobby"
      ? `${readinessText(view, playerId)}\n${playDialogs.houseRules({ rules: rulesText(view.rules) })}`
      : perilLine(view, playerId, labelsWithin(view.players, 60));
  return {
    text: [view.locked ? terms.gameLocked() : tableDisplays.name(), state, rosterText(view, 230)].join("\n"),
    buttons: [
      ...(move ? [{ label: buttons.myTurn(), go: move }] : []),
      ...ifAllowed({ label: buttons.join(), command: { type: "join" }, go: ["home"] }),
      ...when(starts, { label: buttons.start(), command: { type: "start", game } }),
      ...ifAllowed({ label: ready ? buttons.ready() : buttons.notReady(), command: { type: "ready", ready, game } }),
      ...when(!!seat, { label: buttons.leave(), ...leave }),
      { label: buttons.leaderboard(), go: ["leaders", "0"] },
      ...when(!!seat, { label: buttons.openInBrowser(), privateMessage: "seat_link" }),
      ...when(isHost(view, playerId), { label: buttons.hostMenu(), go: ["host"] }),
    ],
  };
}

export function rollScreen({ view, playerId }: Viewer, roundKey = ""): Screen | undefined {
  if (roundKey !== roundKeyOf(view) || view.phase !== "rolling" || view.perilId !== playerId) return undefined;
  const risk = riskIn(view);
  const saving = view.players.flatMap(({ id, picks }) => (id === playerId ? [] : picks)).sort((a, b) => a - b);
  const stakes = { die: view.die ?? 0, numbers: saving.join(", ") };
  return {
    text: risk === null ? playDialogs.roll(stakes) : playDialogs.rollWithRisk({ ...stakes, risk: percentText(risk) }),
    buttons: [
      { label: buttons.roll(), command: { type: "roll", game: view.game, round: view.round } },
      { label: buttons.menu(), go: ["home"] },
    ],
  };
}

export function leaveScreen({ view, playerId }: Viewer): Screen {
  const seat = seatIn(view, playerId);
  return {
    text: seat && leavingCostsALoss(view, seat) ? playDialogs.leaveAndLose() : playDialogs.leave(),
    buttons: [{ label: buttons.confirmLeave(), command: { type: "leave", game: view.game } }, back("home")],
  };
}

export function leadersScreen({ leaders }: Viewer, pageText = "0"): Screen {
  const page = Math.abs(Number.parseInt(pageText, 10) || 0);
  const more: Button = { label: buttons.more(), go: ["leaders", String(page + 1)] };
  return { text: leaderboardText(leaders, page), buttons: [...when(leaders.length > ROWS_A_PAGE, more), back("home")] };
}

function readinessText(view: TableView, playerId: string): string {
  const labels = labelsWithin(view.players, 24).set(playerId, playDialogs.you());
  const names = unreadyOthers(view.players, view.starterId).map(({ id }) => labels.get(id) ?? "");
  if (view.players.length < MIN_PLAYERS) return playDialogs.needsTwo();
  if (names.length === 0) return playDialogs.allReady();
  return names.length > 3
    ? playDialogs.waitingForCount({ count: names.length })
    : playDialogs.waitingForNames({ names });
}
