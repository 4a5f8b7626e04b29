import { MIN_PLAYERS } from "../../../game/house-rules.ts";
import { modeOf } from "../../../game/modes.ts";
import { safeNumbers } from "../../../game/round.ts";
import {
  isHost,
  isInGame,
  isPending,
  isQueued,
  leavingCostsALoss,
  seatOf,
  unreadyOthers,
} from "../../../game/seats.ts";
import { terms } from "../../../messages/en/captions.ts";
import { approvalDialogs, buttons, homeQuestions, playDialogs } from "../../../messages/en/inworld-dialogs.ts";
import { tableDisplays } from "../../../messages/en/inworld-displays.ts";
import { erasureDialogs } from "../../../messages/en/inworld-erasure.ts";
import { shortList } from "../../../messages/messages.ts";
import { isTurnOf, may } from "../../../protocol/permissions.ts";
import { percentText, perilLine, riskIn } from "../../../protocol/text/captions.ts";
import { rulesText } from "../../../protocol/text/house-rules.ts";
import type { PlayerView, TableView } from "../../../protocol/view.ts";
import { ownText, stageText } from "../../club/night-text.ts";
import { queueText } from "../../displays/queue-text.ts";
import { leaderboardText, ROWS_A_PAGE, rosterText } from "../../displays/table-displays.ts";
import { LIMITS, labelsWithin } from "../../wire/fit.ts";
import { newcomersButton } from "./newcomers.ts";
import { nightShortcuts } from "./night.ts";
import { roundKeyOf } from "./numbers.ts";
import {
  back,
  type Effect,
  explained,
  menu,
  pageOf,
  pagingRow,
  type Screen,
  type ScreenPath,
  stampOf,
  type Viewer,
  when,
} from "./screen.ts";
import { hauntPath, voteText } from "./vendetta.ts";

/** Of a menu's text. */
const QUEUE_BYTES = 80;

export function seatIn(view: TableView, playerId: string): PlayerView | undefined {
  return seatOf({ seats: view.players }, playerId);
}

/** The dialog for the move that the table wants from this player now, if they can make it. */
export function movePath(view: TableView, playerId: string): ScreenPath | undefined {
  if (!isTurnOf(view, playerId)) return undefined;
  if (view.phase === "picking") return [modeOf(view).move, roundKeyOf(view)];
  return view.status.until === null ? ["roll", roundKeyOf(view)] : undefined;
}

export function homeScreen(viewer: Viewer): Screen {
  const { view, playerId, club, leaders, furnished, wantsDialogs } = viewer;
  const { game } = view;
  const seat = seatIn(view, playerId);
  const move = movePath(view, playerId);
  const haunt = hauntPath(view, playerId);
  const ready = !seat?.ready;
  // Start may have become possible since their dialog opened.
  const afterReady: Effect = may(view, playerId, { type: "start" }) ? { go: ["home"] } : {};
  const leave: Effect =
    seat && isInGame(view, seat) ? { go: ["leave"] } : { command: { type: "leave", ...stampOf(view) } };
  const changeOver = wantsDialogs
    ? explained("useBoard", { wantsDialogs: false, go: ["home"] })
    : explained("useDialogs", { wantsDialogs: true, go: move ?? ["home"] });

  const title = view.locked ? terms.gameLocked() : tableDisplays.name();
  const lines = [
    playDialogs.titled({ title, question: homeQuestion(view, playerId) }),
    stateText(view, playerId),
    club?.night && `${stageText(club.night, view.code)}\n${ownText(club, club.night, view, playerId)}`,
  ];
  const screen = menu(viewer, lines.filter(Boolean).join("\n"), [
    ...(move ? [{ label: buttons.myTurn(), go: move }] : []),
    ...(haunt ? [{ label: buttons.haunt(), go: haunt }] : []),
    ...nightShortcuts(viewer),
    { label: buttons.join(), command: { type: "join" }, go: ["home"] },
    ...when(!may(view, playerId, { type: "join" }), {
      label: buttons.queue(),
      command: { type: "queue" },
      go: ["home"],
    }),
    ...when(isQueued(view, playerId), { label: buttons.leaveQueue(), command: { type: "leave", ...stampOf(view) } }),
    { label: buttons.start(), command: { type: "start", game } },
    {
      label: ready ? buttons.ready() : buttons.notReady(),
      meaning: `ready:${game}`,
      command: { type: "ready", ready, game },
      ...afterReady,
    },
    ...when(!!seat, { label: buttons.leave(), ...leave }),
    ...when(leaders.length > 0, { label: buttons.leaderboard(), go: ["leaders", "0"] }),
    ...when(furnished, { ...changeOver, meaning: "change over" }),
    ...when(!!seat, { label: buttons.openInBrowser(), privateMessage: "seat_link" }),
    ...newcomersButton(viewer),
    ...when(isHost(view, playerId), { label: buttons.hostMenu(), go: ["host"] }),
    { label: erasureDialogs.ask(), go: ["erase"] },
  ]);
  const roomAfter = (text: string): number => LIMITS.dialogText - Buffer.byteLength(text) - 1;
  const queue = queueText(view, Math.min(QUEUE_BYTES, roomAfter(`${screen.text}\n${rosterText(view, 0)}`)));
  const text = [screen.text, queue].filter(Boolean).join("\n");
  const roster = rosterText(view, roomAfter(text));
  return {
    ...screen,
    text: `${text}\n${roster}`.trimEnd(),
    // A watcher may have no other button than to be erased, or to give up their place.
    buttons: [
      ...screen.buttons,
      ...when(screen.buttons.length === 1 || isQueued(view, playerId), { label: buttons.close() }),
    ],
    hidden: [...(screen.hidden ?? []), { label: buttons.close() }],
  };
}

export function rollScreen({ view, playerId }: Viewer, roundKey = ""): Screen | undefined {
  if (roundKey !== roundKeyOf(view) || view.phase !== "rolling" || view.perilId !== playerId) return undefined;
  const risk = riskIn(view);
  const saving = safeNumbers(view.players, playerId).sort((a, b) => a - b);
  const stakes = { die: view.die ?? 0, numbers: shortList(saving) };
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

export function eraseScreen({ view, playerId, club }: Viewer): Screen {
  const warnings = [
    erasureDialogs.warning(),
    club && erasureDialogs.clubWarning(),
    playerId === view.ownerId && erasureDialogs.ownerWarning(),
  ];
  return {
    text: warnings.filter(Boolean).join("\n"),
    buttons: [back("home"), { label: erasureDialogs.confirm(), erases: true }],
  };
}

export function leadersScreen({ leaders, club }: Viewer, pageText = "0"): Screen {
  const page = pageOf(leaders, ROWS_A_PAGE, pageText);
  return {
    text: leaderboardText(leaders, page.index, club?.season),
    buttons: pagingRow(page, back("home"), (next) => ["leaders", next]),
  };
}

/** In the lobby, what Start is waiting for, as this player sees it. */
export function readinessText(view: TableView, playerId: string): string {
  if (view.reservedBy) return playDialogs.reserved();
  const labels = labelsWithin(view.players, 24).set(playerId, playDialogs.you());
  const presserId = isHost(view, playerId) ? playerId : view.starterId;
  const names = unreadyOthers(view.players, presserId).map(({ id }) => labels.get(id) ?? "");
  if (view.players.length < MIN_PLAYERS) return playDialogs.needsTwo();
  if (names.length > 3) return playDialogs.waitingForCount({ count: names.length });
  if (names.length > 0) return playDialogs.waitingForNames({ names });
  const starter = presserId === playerId ? undefined : labels.get(presserId ?? "");
  return starter ? playDialogs.startsSoon({ name: starter }) : playDialogs.allReady();
}

function stateText(view: TableView, playerId: string): string {
  if (view.phase !== "lobby") return perilLine(view, playerId, labelsWithin(view.players, 60));
  if (view.reservedBy) return playDialogs.reserved();
  return `${readinessText(view, playerId)}\n${playDialogs.houseRules({ rules: rulesText(view.rules) })}`;
}

function homeQuestion(view: TableView, playerId: string): string {
  if (isPending(view, playerId)) return approvalDialogs.waiting();
  if (movePath(view, playerId)) return homeQuestions.move();
  if (hauntPath(view, playerId)) return voteText(view, playerId);
  if (may(view, playerId, { type: "start" })) return homeQuestions.start();
  if (may(view, playerId, { type: "join" })) return homeQuestions.join();
  if (may(view, playerId, { type: "queue" })) return homeQuestions.queue();
  const place = view.queue.findIndex(({ id }) => id === playerId) + 1;
  if (place > 0) return homeQuestions.queued({ place });
  const unready = !seatIn(view, playerId)?.ready && may(view, playerId, { type: "ready", ready: true });
  return unready ? homeQuestions.ready() : homeQuestions.other();
}
