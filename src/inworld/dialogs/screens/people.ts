import type { Person } from "../../../game/table.ts";
import { LIMITS, labelsWithin } from "../../wire/fit.ts";
import { roundKeyOf } from "./numbers.ts";
import { BACK, back, type Effect, MORE, paged, type Screen, type ScreenPath, type Viewer } from "./screen.ts";

/** A button with this label turns its whole dialog into a text box. */
const TEXT_BOX = "!!llTextBox!!";

interface Choice {
  text: string;
  people: Person[];
  effect(playerId: string): Effect;
  from?: ScreenPath;
}

/** The host chooses one person. A button's seal holds their id, so a cut name still reaches the right one. */
export function peopleScreen(viewer: Viewer, verb = "", page = "0"): Screen | undefined {
  const choice = choiceFor(viewer, verb);
  if (!choice) return undefined;
  // A player may be called anything, even "< Back".
  const reserved = [MORE, BACK, TEXT_BOX].map((name) => ({ id: name, name }));
  const labels = labelsWithin([...choice.people, ...reserved], LIMITS.button);
  const buttons = choice.people.map(({ id }) => ({ label: labels.get(id) ?? id, ...choice.effect(id) }));
  return {
    text: buttons.length > 0 ? choice.text : "There is nobody to choose.",
    buttons: [...paged(buttons, page, (next) => ["people", verb, next]), back(...(choice.from ?? ["players"]))],
    offPage: buttons,
  };
}

function choiceFor({ view, leaders }: Viewer, verb: string): Choice | undefined {
  const seated = view.players.filter(({ gone }) => !gone);
  const guests = seated.filter(({ id, bot }) => !bot && id !== view.ownerId);
  const kick = (playerId: string): Effect => ({ command: { type: "kick", playerId } });
  switch (verb) {
    case "bot":
      return { text: "Remove which bot?", people: seated.filter(({ bot }) => bot), effect: kick };
    case "kick":
      return { text: "Kick whom?", people: seated.filter(({ bot }) => !bot), effect: kick };
    case "ban": {
      const known = [...seated, ...view.banned, { id: view.ownerId }].map(({ id }) => id);
      const departed = leaders.filter(({ playerId, imported }) => !imported && !known.includes(playerId));
      const people = [...guests, ...departed.map(({ playerId, name }) => ({ id: playerId, name }))];
      return { text: "Ban whom?", people, effect: (playerId) => ({ command: { type: "kick", playerId, ban: true } }) };
    }
    case "unban":
      return {
        text: "Unban whom?",
        people: view.banned,
        effect: (playerId) => ({ command: { type: "unban", playerId } }),
      };
    case "promote":
    case "demote": {
      const cohost = verb === "promote";
      return {
        text: cohost ? "Make whom a co-host?" : "Remove which co-host?",
        people: cohost ? guests.filter(({ id }) => view.cohosts.every((host) => host.id !== id)) : view.cohosts,
        effect: (playerId) => ({ command: { type: "set_cohost", playerId, cohost } }),
      };
    }
    case "picture":
      return {
        text: "Take down whose picture?",
        people: seated.filter(({ picture }) => picture),
        effect: (playerId) => ({ command: { type: "remove_picture", playerId } }),
      };
    case "picks": {
      const people = seated.filter(({ picks }) => picks.length > 0);
      const labels = labelsWithin(people, LIMITS.button);
      return {
        text: ["Replace whose picks?", ...people.map(({ id, picks }) => `${labels.get(id)}: ${picks.join(", ")}`)].join(
          "\n",
        ),
        people,
        effect: (playerId) => ({ go: ["replace", roundKeyOf(view), playerId] }),
        from: ["game"],
      };
    }
  }
}
