import { modeOf } from "../../../game/modes.ts";
import { freeNumbers, holderOf, pickAtRandom } from "../../../game/round.ts";
import { buttons, hostDialogs, numberButtons, playDialogs } from "../../../messages/en/inworld-dialogs.ts";
import { vendettaDialogs } from "../../../messages/en/inworld-vendetta.ts";
import { perilLine } from "../../../protocol/text/captions.ts";
import type { PlayerView, TableView } from "../../../protocol/view.ts";
import { labelsWithin } from "../../wire/fit.ts";
import {
  type Button,
  back,
  type Effect,
  pageOf,
  pagingRow,
  type Screen,
  type ScreenPath,
  type Viewer,
} from "./screen.ts";

/** With Undo or Menu they fill three rows. */
const NUMBERS_A_PAGE = 8;

interface Picker {
  heading: string;
  /** The screen's path, less the page and the numbers chosen so far. */
  path: ScreenPath;
  /** Whose numbers are not free. */
  holders: PlayerView[];
  die: number;
  count: number;
  finish(numbers: number[]): Effect;
  exit: Button;
}

/** Names one round, so that a dialog from an earlier one is recognised as stale. */
export function roundKeyOf({ game, round }: TableView): string {
  return `${game}.${round}`;
}

export function pickScreen({ view, playerId }: Viewer, roundKey = "", ...progress: string[]): Screen | undefined {
  if (roundKey !== roundKeyOf(view) || view.phase !== "picking" || !view.waitingFor.includes(playerId))
    return undefined;
  const { game, round } = view;
  return numbersScreen(progress, {
    ...thisRound(view),
    heading: `${playDialogs.round({ round })} ${perilLine(view, playerId, labelsWithin(view.players, 60))}`,
    path: ["pick", roundKey],
    holders: view.players,
    finish: (numbers) => ({ command: { type: "pick", numbers, game, round } }),
    exit: { label: buttons.menu(), go: ["home"] },
  });
}

export function replacePicksScreen(
  { view }: Viewer,
  roundKey = "",
  playerId = "",
  ...progress: string[]
): Screen | undefined {
  const player = view.players.find(({ id }) => id === playerId);
  const old = player ? modeOf(view).chosenBy(player) : [];
  if (roundKey !== roundKeyOf(view) || old.length === 0) return undefined;
  const { game, round } = view;
  const labels = labelsWithin(view.players, 60);
  const choice = { name: labels.get(playerId) ?? "", numbers: old };
  const target = player?.gift && labels.get(player.gift.targetId);
  return numbersScreen(progress, {
    ...thisRound(view),
    heading: target ? vendettaDialogs.replaceGift({ ...choice, target }) : hostDialogs.replacePicks(choice),
    path: ["replace", roundKey, playerId],
    holders: view.players.map((holder) => ({ ...holder, picks: holder.picks.filter((held) => !old.includes(held)) })),
    finish: (numbers) => ({ command: { type: "set_picks", playerId, numbers, game, round }, go: ["game"] }),
    exit: back("game"),
  });
}

export function testScreen(_viewer: Viewer, ...progress: string[]): Screen {
  return numbersScreen(progress, {
    heading: hostDialogs.test(),
    path: ["test"],
    holders: [],
    die: 12,
    count: 2,
    finish: () => ({ go: ["trouble"] }),
    exit: back("trouble"),
  });
}

function thisRound({ die, picksEach }: TableView): Pick<Picker, "die" | "count"> {
  return { die: die ?? 0, count: picksEach ?? 0 };
}

/** Every number keeps its place, free or not, and the text keeps its three lines, so that no button moves. */
function numbersScreen([pageText, chosenText = ""]: string[], picker: Picker): Screen {
  const { holders, die, count, path } = picker;
  const free = freeNumbers(holders, die);
  const wanted = [...new Set(chosenText.split(".").map(Number))];
  // Whoever lost a race keeps the rest of their choices, and the next dialog tells them what went.
  const chosen = wanted.filter((number) => free.includes(number)).slice(0, count - 1);
  const lost = wanted.filter((number) => holderOf(holders, number)).slice(-2);
  const left = free.filter((number) => !chosen.includes(number));
  const firstFreePage = Math.floor(((free[0] ?? 1) - 1) / NUMBERS_A_PAGE);
  const page = pageOf(freeNumbers([], die), NUMBERS_A_PAGE, pageText ?? String(firstFreePage));

  const at = (numbers: number[], onPage = String(page.index)): ScreenPath => [...path, onPage, numbers.join(".")];
  const choose = (label: string, numbers: number[]): Button => ({
    label,
    meaning: path.join(),
    ...(numbers.length >= count ? picker.finish(numbers) : { go: at([...lost, ...numbers]) }),
  });
  const putBack = (label: string, number: number): Button => ({
    label,
    meaning: "undo",
    go: at([...lost, ...chosen.filter((other) => other !== number)]),
  });
  const buttonFor = (number: number): Button => {
    if (chosen.includes(number)) return putBack(numberButtons.chosen({ number }), number);
    if (left.includes(number)) return choose(String(number), [...chosen, number]);
    return { label: numberButtons.held({ number }), meaning: "held", go: at([number, ...chosen]) };
  };
  const whoGot = (number: number): string | undefined => {
    const holder = holderOf(holders, number);
    return holder && playDialogs.taken({ name: labelsWithin(holders, 60).get(holder.id) ?? "", number });
  };

  const last = chosen.at(-1);
  const forMe = choose(buttons.pickForMe(), [...chosen, ...pickAtRandom(left, count - chosen.length, Math.random)]);
  const progress = last ? playDialogs.chosen({ numbers: chosen }) : playDialogs.noneChosen();
  return {
    text: [picker.heading, playDialogs.pick({ count, die }), [...lost.map(whoGot), progress].join(" ")].join("\n"),
    buttons: [
      ...page.items.map(buttonFor),
      last ? putBack(buttons.undo(), last) : picker.exit,
      ...pagingRow(page, forMe, (next) => at([...lost, ...chosen], next)),
    ],
    path: at([...lost, ...chosen]),
    whyGone: (label) => [Number(label), ...lost].map(whoGot).find(Boolean),
  };
}
