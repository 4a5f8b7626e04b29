import type { EventOf, Refresh, TableEvent } from "../../game/events.ts";
import { listed } from "../../game/seats.ts";
import type { Departure, Outcome, Person } from "../../game/table.ts";
import { durationText, livesText, rulesText } from "./captions.ts";
import { type Cut, labelsOf } from "./names.ts";

export type Tone = "plain" | "quiet" | "danger" | "twist" | "triumph";

export interface Line {
  seq: number;
  text: string;
  tone: Tone;
}

type Name = (id: string | null) => string;

const ARRIVALS = ["takes a seat.", "pulls up a chair.", "joins the table.", "dares to sit down."];
const OPENINGS = ["The candles are lit.", "The game begins.", "No turning back now."];
const OUTCOMES: Record<Outcome, string[]> = {
  plot_twist: ["Plot Twist! The tables turn.", "Plot Twist! Fate looks elsewhere.", "Plot Twist! A narrow escape."],
  direct_hit: [
    "Direct Hit! Their very own number.",
    "Direct Hit! Betrayed by their own pick.",
    "Direct Hit! Dead centre.",
  ],
  no_shield: [
    "No Shield! Nobody held it.",
    "No Shield! No one takes the blow for them.",
    "No Shield! Nowhere to hide.",
  ],
};
const FAREWELLS = [
  "is eliminated. A candle goes out.",
  "is eliminated. The dark takes them.",
  "is eliminated. Rest well.",
];
const TRIUMPHS = ["is the last one alive and wins!", "outlives them all and wins!", "walks out alive and wins!"];
const DEPARTURES: Record<Departure, string> = {
  left: "leaves the table",
  kicked: "is removed by the host",
  timed_out: "runs out of time",
};
const LEADERBOARD_CHANGES = {
  wiped: "wipes the leaderboard",
  imported: "imports old records into the leaderboard",
  merged: "gives a player their old record",
};
const REFRESHES: Record<Refresh, string> = {
  clean_floaters: "cleans up the floaters",
  force_floaters: "redraws the floaters",
  positions: "resets the displays' positions",
};

/** Tells a table's story, given its events in order. It learns names as it goes, starting from `seated`. */
export function announcer(seated: Person[], cut?: Cut): (event: TableEvent) => Line | null {
  const people = new Map(seated.map(({ id, name }) => [id, { id, name }]));
  const stays = new Set(people.keys());
  return (event) => {
    if (event.type === "game_started") {
      for (const id of people.keys()) if (!stays.has(id)) people.delete(id);
      for (const { id, name } of event.players) people.set(id, { id, name });
      stays.clear();
    }
    if ("playerId" in event && "name" in event) people.set(event.playerId, { id: event.playerId, name: event.name });
    const labels = labelsOf([...people.values()], cut);
    const told = tell(event, (id) => labels.get(id ?? "") ?? "Someone");
    return told && { seq: event.seq, tone: told[0], text: told[1] };
  };
}

function tell(event: TableEvent, name: Name): [Tone, string] | null {
  switch (event.type) {
    case "table_opened":
      return ["quiet", "The table is open."];
    case "joined":
      return ["plain", `${name(event.playerId)}${event.bot ? ", a bot," : ""} ${oneOf(ARRIVALS, event)}`];
    case "unseated":
      return ["plain", `${name(event.playerId)} ${DEPARTURES[event.reason]}.`];
    case "readied":
      return ["quiet", `${name(event.playerId)} is ${event.ready ? "ready" : "not ready"}.`];
    case "rules_set":
      return ["plain", `New house rules: ${rulesText(event.rules)}.`];
    case "game_started":
      return ["danger", `${oneOf(OPENINGS, event)} ${name(event.perilId)} is in peril!`];
    case "round_opened":
      return ["quiet", `Round ${event.round}, on the d${event.die}.`];
    case "picked":
      if (event.auto)
        return ["plain", `Time is up, so the table picks ${listed(event.numbers)} for ${name(event.playerId)}.`];
      return ["quiet", `${name(event.playerId)} picks ${listed(event.numbers)}.`];
    case "rolled":
      return [event.outcome === "plot_twist" ? "twist" : "danger", tellRoll(event, name)];
    case "departed":
      return [
        "danger",
        `${name(event.playerId)} ${DEPARTURES[event.reason]} and is out.${inherits(event.heirId, name)}`,
      ];
    case "game_ended":
      if (event.winnerId === null) return ["danger", "Nobody is left. Nobody wins."];
      return ["triumph", `${name(event.winnerId)} ${event.byDefault ? "wins by default!" : oneOf(TRIUMPHS, event)}`];
    case "game_reset":
      return ["plain", event.byId ? "The host resets the game." : "Nobody has played for a day, so the game is reset."];
    case "warned":
      return ["plain", `${name(event.playerId)} has ${durationText(event.secondsLeft)} left.`];
    case "picks_replaced":
      return ["twist", `The host changes ${name(event.playerId)}'s picks to ${listed(event.numbers)}.`];
    case "lock_set":
      return event.locked ? ["danger", "The host locks the game."] : ["plain", "The host unlocks the game."];
    case "odds_set":
      return ["plain", `The host ${event.hidden ? "hides" : "shows"} the odds.`];
    case "ban_set":
      return ["plain", `${name(event.playerId)} is ${event.banned ? "banned from this table" : "welcome back"}.`];
    case "cohost_set":
      return ["plain", `${name(event.playerId)} is ${event.cohost ? "now" : "no longer"} a co-host.`];
    case "picture_removed":
      return ["quiet", `The host takes down ${name(event.playerId)}'s picture.`];
    case "leaderboard_changed":
      return ["plain", `The owner ${LEADERBOARD_CHANGES[event.how]}.`];
    case "displays_refreshed":
      return ["quiet", `The host ${REFRESHES[event.what]}.`];
    case "profile_changed":
    case "status_ended":
    case "lobby_opened":
      return null;
  }
}

function tellRoll(roll: EventOf<"rolled">, name: Name): string {
  const roller = name(roll.playerId);
  const who = roll.auto
    ? `Time is up, so the table rolls ${roll.value} for ${roller}`
    : `${roller} rolls ${roll.value}`;
  const rolled = `${who} on the d${roll.die}. ${oneOf(OUTCOMES[roll.outcome], roll)}`;
  if (roll.outcome === "plot_twist") return `${rolled} ${name(roll.perilId)} is now in peril.`;
  if (roll.lives > 0) return `${rolled} ${roller} has ${livesText(roll.lives)} left.`;
  return `${rolled} ${roller} ${oneOf(FAREWELLS, roll)}${inherits(roll.perilId, name)}`;
}

function inherits(heirId: string | null, name: Name): string {
  return heirId ? ` ${name(heirId)} inherits the peril.` : "";
}

/** Chosen by the event's number, so that every display tells it in the same words. */
function oneOf(wordings: string[], { seq }: TableEvent): string {
  return wordings[(Math.imul(seq, 0x9e3779b1) >>> 16) % wordings.length] ?? "";
}
