import type { Command } from "../../../game/commands.ts";
import { isBanned, isHost } from "../../../game/seats.ts";
import type { Person } from "../../../game/table.ts";
import { buttons, hostDialogs, personDialogs } from "../../../messages/en/inworld-dialogs.ts";
import { hasRoleFor, may } from "../../../protocol/permissions.ts";
import type { PlayerView } from "../../../protocol/view.ts";
import { LIMITS, labelsWithin } from "../../wire/fit.ts";
import { roundKeyOf } from "./numbers.ts";
import { type Button, back, type Effect, paged, type Screen, type ScreenPath, type Viewer } from "./screen.ts";

/** A button with this label turns its whole dialog into a text box. */
const TEXT_BOX = "!!llTextBox!!";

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
  unban: { candidates: ({ view }) => view.banned, command: (playerId) => ({ type: "unban", playerId }) },
  picture: { candidates: seated, command: (playerId) => ({ type: "remove_picture", playerId }) },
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

/** One button for each thing that this host can do to a person. */
export function personButtons({ view, playerId }: Viewer): Button[] {
  return ACTION_NAMES.filter((name) => hasRoleFor(view, playerId, ACTIONS[name].command(""))).map((name) => ({
    label: personDialogs[name].button(),
    go: ["people", name],
  }));
}

/** The host chooses one person. A button's checksum covers their id, so a cut name still reaches the right one. */
export function peopleScreen(viewer: Viewer, chosen = "", page = "0"): Screen | undefined {
  const { view, playerId } = viewer;
  const choose = (text: string, people: Person[], from: ScreenPath, effect: (id: string) => Effect): Screen => {
    // A player may be called anything, even "< Back".
    const reserved = [buttons.more(), buttons.back(), TEXT_BOX].map((name) => ({ id: name, name }));
    const labels = labelsWithin([...people, ...reserved], LIMITS.button);
    const choices = people.map(({ id }) => ({ label: labels.get(id) ?? id, ...effect(id) }));
    return {
      text: choices.length > 0 ? text : hostDialogs.nobody(),
      buttons: [...paged(choices, page, (next) => ["people", chosen, next]), back(...from)],
      offPage: choices,
    };
  };

  if (chosen === "picks") {
    const people = seated(viewer).filter(({ id, picks }) =>
      may(view, playerId, { type: "set_picks", playerId: id, numbers: picks }),
    );
    const labels = labelsWithin(people, LIMITS.button);
    const text = [
      hostDialogs.choosePicks(),
      ...people.map(({ id, picks }) => `${labels.get(id)}: ${picks.join(", ")}`),
    ];
    return choose(text.join("\n"), people, ["game"], (id) => ({ go: ["replace", roundKeyOf(view), id] }));
  }
  const name = ACTION_NAMES.find((name) => name === chosen);
  if (!name) return undefined;
  const { candidates, command } = ACTIONS[name];
  const people = candidates(viewer).filter(({ id }) => may(view, playerId, command(id)));
  return choose(personDialogs[name].question(), people, ["players"], (id) => ({ command: command(id) }));
}

function seated({ view }: Viewer): PlayerView[] {
  return view.players.filter(({ gone }) => !gone);
}

function humans(viewer: Viewer): Person[] {
  return seated(viewer).filter(({ bot }) => !bot);
}

/** On the leaderboard, with no seat and no ban. */
function formerPlayers(viewer: Viewer): Person[] {
  return viewer.leaders
    .filter(({ imported }) => !imported)
    .map(({ playerId, name }) => ({ id: playerId, name }))
    .filter(({ id }) => !isBanned(viewer.view, id) && seated(viewer).every((seat) => seat.id !== id));
}
