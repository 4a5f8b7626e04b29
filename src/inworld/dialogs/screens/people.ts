import type { Command } from "../../../game/commands.ts";
import { modeOf } from "../../../game/modes.ts";
import { isBanned, isHidden, isHost } from "../../../game/seats.ts";
import type { Person } from "../../../game/table.ts";
import { hostDialogs, personDialogs } from "../../../messages/en/inworld-dialogs.ts";
import { vendettaDialogs } from "../../../messages/en/inworld-vendetta.ts";
import { shortList } from "../../../messages/messages.ts";
import { may } from "../../../protocol/permissions.ts";
import type { PlayerView } from "../../../protocol/view.ts";
import { buttonNames } from "../button-names.ts";
import { roundKeyOf } from "./numbers.ts";
import {
  type Button,
  back,
  type Effect,
  pageOf,
  pagingRow,
  type Screen,
  type ScreenPath,
  stampOf,
  type Viewer,
} from "./screen.ts";

const PEOPLE_A_PAGE = 9;

const WHOSE_CHOICE = { pick: hostDialogs.choosePicks, give: vendettaDialogs.chooseGift };

interface PersonAction {
  /** Whom it would make sense to offer. The rules then say for which of them it is allowed. */
  candidates(viewer: Viewer): Person[];
  command(playerId: string): Command;
}

type ActionName = keyof typeof personDialogs;

const ACTIONS: Record<ActionName, PersonAction> = {
  bot: {
    candidates: (viewer) => seated(viewer).filter(({ bot }) => bot),
    command: (playerId) => ({ type: "kick", playerId }),
  },
  kick: { candidates: humans, command: (playerId) => ({ type: "kick", playerId }) },
  ban: {
    candidates: (viewer) => [...humans(viewer), ...formerPlayers(viewer)],
    command: (playerId) => ({ type: "kick", playerId, ban: true }),
  },
  hide: {
    candidates: (viewer) =>
      [...humans(viewer), ...formerPlayers(viewer), ...viewer.view.banned].filter(
        ({ id }) => !isHidden(viewer.view, id),
      ),
    command: (playerId) => ({ type: "kick", playerId, ban: true, hide: true }),
  },
  unban: { candidates: ({ view }) => view.banned, command: (playerId) => ({ type: "unban", playerId }) },
  picture: {
    candidates: ({ view }) => view.players.filter(({ picture }) => picture),
    command: (playerId) => ({ type: "remove_picture", playerId }),
  },
  promote: {
    candidates: (viewer) => seated(viewer).filter(({ id }) => !isHost(viewer.view, id)),
    command: (playerId) => ({ type: "set_cohost", playerId, cohost: true }),
  },
  demote: {
    candidates: ({ view }) => view.cohosts,
    command: (playerId) => ({ type: "set_cohost", playerId, cohost: false }),
  },
};

const ACTION_NAMES = Object.keys(ACTIONS) as ActionName[];

/** One button for each thing that this host can do to somebody now. */
export function personButtons(viewer: Viewer): Button[] {
  return ACTION_NAMES.filter((name) => targetsOf(viewer, name).length > 0).map((name) => ({
    label: personDialogs[name].button(),
    hint: personDialogs[name].hint(),
    go: ["people", name],
  }));
}

/** Those whose picks or gift this host can replace now, with its numbers. */
export function choicesToReplace(viewer: Viewer): (Person & { numbers: number[] })[] {
  const { view, playerId } = viewer;
  return seated(viewer)
    .map((player) => ({ id: player.id, name: player.name, numbers: modeOf(view).chosenBy(player) }))
    .filter(({ id, numbers }) => may(view, playerId, { type: "set_picks", playerId: id, numbers }));
}

/** The host chooses one person. A button's checksum covers their id, so a cut name still reaches the right one. */
export function peopleScreen(viewer: Viewer, chosen = "", pageText = "0"): Screen | undefined {
  const choose = (
    question: string,
    people: (Person & { note?: string })[],
    from: ScreenPath,
    effect: (id: string) => Effect,
  ): Screen => {
    const choices = buttonNames(people).map(({ id, label, fullName, note }) => ({
      button: { label, ...effect(id) },
      line: note ? `${fullName ?? label}: ${note}` : fullName,
    }));
    const page = pageOf(choices, PEOPLE_A_PAGE, pageText);
    const lines = page.items.flatMap(({ line }) => line ?? []);
    return {
      text: choices.length > 0 ? [question, ...lines].join("\n") : hostDialogs.nobody(),
      buttons: [
        ...page.items.map(({ button }) => button),
        ...pagingRow(page, back(...from), (next) => ["people", chosen, next]),
      ],
      hidden: choices.map(({ button }) => button),
    };
  };

  if (chosen === "picks") {
    const people = choicesToReplace(viewer).map(({ id, name, numbers }) => ({ id, name, note: shortList(numbers) }));
    return choose(WHOSE_CHOICE[modeOf(viewer.view).move](), people, ["game"], (id) => ({
      go: ["replace", roundKeyOf(viewer.view), id],
    }));
  }
  const name = ACTION_NAMES.find((name) => name === chosen);
  if (!name) return undefined;
  return choose(personDialogs[name].question(), targetsOf(viewer, name), ["players"], (id) => ({
    command: { ...ACTIONS[name].command(id), ...stampOf(viewer.view) },
    go: ["players"],
  }));
}

function targetsOf(viewer: Viewer, name: ActionName): Person[] {
  const { candidates, command } = ACTIONS[name];
  return candidates(viewer).filter(({ id }) => may(viewer.view, viewer.playerId, command(id)));
}

function seated({ view }: Viewer): PlayerView[] {
  return view.players.filter(({ gone }) => !gone);
}

/** Seated or in the queue. Those who wait to be let in have a screen of their own. */
function humans(viewer: Viewer): Person[] {
  return [...seated(viewer).filter(({ bot }) => !bot), ...viewer.view.queue.filter(({ pending }) => !pending)];
}

/** Gone from this game or on the leaderboard, with no seat, place in the queue or ban. */
function formerPlayers(viewer: Viewer): Person[] {
  const { view, leaders } = viewer;
  const ranked = leaders.filter(({ imported }) => !imported).map(({ playerId, name }) => ({ id: playerId, name }));
  const gone = view.players.filter(({ gone, bot }) => gone && !bot);
  const people = new Map([...gone, ...ranked].map(({ id, name }) => [id, { id, name }]));
  return [...people.values()].filter(
    ({ id }) => !isBanned(view, id) && humans(viewer).every((person) => person.id !== id),
  );
}
