import { isHost, unreadyOthers } from "../../../game/seats.ts";
import { isPlaying } from "../../../game/table.ts";
import { listText } from "../../../messages/messages.ts";
import { percentText, perilLine, riskIn } from "../../../protocol/text/captions.ts";
import { rulesText } from "../../../protocol/text/house-rules.ts";
import type { PlayerView, TableView } from "../../../protocol/view.ts";
import { LOCKED } from "../../displays/display-state.ts";
import { leaderboardText, rosterText } from "../../displays/table-displays.ts";
import { labelsWithin } from "../../wire/fit.ts";
import { roundKeyOf } from "./numbers.ts";
import { back, MORE, type Screen, type ScreenPath, type Viewer, when } from "./screen.ts";

export function seatIn(view: TableView, playerId: string): PlayerView | undefined {
  return view.players.find(({ id, gone }) => id === playerId && !gone);
}

/** The dialog for the move that the table wants from this player now, if they can make it. */
export function movePath(view: TableView, playerId: string): ScreenPath | undefined {
  if (!view.waitingFor.includes(playerId) || (view.locked && !isHost(view, playerId))) return undefined;
  if (view.phase === "picking") return ["pick", roundKeyOf(view)];
  return view.status.until === null ? ["roll", roundKeyOf(view)] : undefined;
}

export function homeScreen({ view, playerId }: Viewer): Screen {
  const { game } = view;
  const seat = seatIn(view, playerId);
  const lobby = view.phase === "lobby";
  const starts = lobby && (view.starterId === playerId || isHost(view, playerId));
  const move = movePath(view, playerId);
  const ready = !seat?.ready;
  const state = lobby ? lobbyText(view, playerId) : perilLine(view, playerId, labelsWithin(view.players, 60));
  return {
    text: [view.locked ? LOCKED : "Peril Dice", state, rosterText(view, 230)].join("\n"),
    buttons: [
      ...(move ? [{ label: "My turn", go: move }] : []),
      ...when(lobby && !seat, { label: "Join", command: { type: "join" }, go: ["home"] }),
      ...when(starts, { label: "Start", command: { type: "start", game } }),
      ...when(lobby && !!seat, { label: ready ? "Ready" : "Not ready", command: { type: "ready", ready, game } }),
      ...when(!!seat, leaveButton(view, seat)),
      { label: "Leaderboard", go: ["leaders", "0"] },
      ...when(!!seat, { label: "Open in browser", privateMessage: "seat_link" }),
      ...when(isHost(view, playerId), { label: "Host menu", go: ["host"] }),
    ],
  };
}

export function rollScreen({ view, playerId }: Viewer, roundKey = ""): Screen | undefined {
  if (roundKey !== roundKeyOf(view) || view.phase !== "rolling" || view.perilId !== playerId) return undefined;
  const risk = riskIn(view);
  const saving = view.players.flatMap(({ id, picks }) => (id === playerId ? [] : picks)).sort((a, b) => a - b);
  return {
    text: `YOU ARE IN PERIL!\nRoll the d${view.die}. You pass the peril on with ${saving.join(", ")}. Anything else costs a life${risk === null ? "" : `: a ${percentText(risk)} chance`}.`,
    buttons: [
      { label: "Roll", command: { type: "roll", game: view.game, round: view.round } },
      { label: "Menu", go: ["home"] },
    ],
  };
}

export function leaveScreen({ view }: Viewer): Screen {
  return {
    text: `Leave the game? You will be out${view.locked ? "" : ", and it counts as a loss"}.`,
    buttons: [{ label: "Yes, leave", command: { type: "leave", game: view.game } }, back("home")],
  };
}

export function leadersScreen({ leaders }: Viewer, page = "0"): Screen {
  const roundKey = Math.abs(Number.parseInt(page, 10) || 0);
  return {
    text: leaderboardText(leaders, roundKey),
    buttons: [...when(leaders.length > 5, { label: MORE, go: ["leaders", String(roundKey + 1)] }), back("home")],
  };
}

function leaveButton(view: TableView, seat?: PlayerView): Screen["buttons"][number] {
  if (isPlaying(view) && seat?.lives) return { label: "Leave", go: ["leave"] };
  return { label: "Leave", command: { type: "leave", game: view.game } };
}

function lobbyText(view: TableView, playerId: string): string {
  const labels = labelsWithin(view.players, 24);
  const unready = unreadyOthers(view.players, view.starterId).map(({ id }) =>
    id === playerId ? "you" : (labels.get(id) ?? ""),
  );
  const rules = `House rules: ${rulesText(view.rules)}.`;
  if (view.players.length < 2) return `A game needs two players.\n${rules}`;
  if (unready.length === 0) return `Everyone is ready.\n${rules}`;
  return `Waiting for ${unready.length > 3 ? `${unready.length} players` : listText(unready)} to be ready.\n${rules}`;
}
