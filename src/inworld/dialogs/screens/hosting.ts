import type { Refresh } from "../../../game/events.ts";
import { CLASSIC_RULES, type HouseRules, QUICK_RULES } from "../../../game/house-rules.ts";
import { durationText } from "../../../protocol/text/captions.ts";
import { rulesText } from "../../../protocol/text/house-rules.ts";
import { type Button, back, type Screen, type Viewer, when } from "./screen.ts";

const RESETS = [
  { what: "game", label: "Reset game", warning: "This empties the seats. A game in play counts for nobody." },
  { what: "leaderboard", label: "Reset leaderboard", warning: "This wipes every win and loss, for good." },
  { what: "all", label: "Reset both", warning: "This empties the seats and wipes every win and loss, for good." },
] as const;

const RULE_CHOICES = new Map<string, [label: string, rules: Partial<HouseRules>][]>([
  ["Lives", ([1, 2, 3] as const).map((lives) => [lives === 1 ? "1 life" : `${lives} lives`, { lives }])],
  [
    "Pace",
    [
      ["Classic pace", { pace: "classic" }],
      ["Brisk pace", { pace: "brisk" }],
    ],
  ],
  [
    "Picking",
    [
      ["In turn", { picking: "turns" }],
      ["All at once", { picking: "together" }],
    ],
  ],
  [
    "Clock",
    [30, 60, 120, 300, 600, 1800, 0].map((turnSeconds) => [
      turnSeconds ? durationText(turnSeconds) : "No clock",
      { turnSeconds },
    ]),
  ],
  [
    "Time-out",
    [
      ["Eliminate", { onTimeout: "eliminate" }],
      ["Autoplay", { onTimeout: "autoplay" }],
    ],
  ],
]);

export function hostScreen({ view }: Viewer): Screen {
  return {
    text: `Host menu for table ${view.code}`,
    buttons: [
      { label: "Players", go: ["players"] },
      { label: "Game", go: ["game"] },
      { label: "Reset", go: ["reset"] },
      { label: "Security", go: ["security"] },
      { label: "Troubleshooting", go: ["trouble"] },
      { label: "Open in browser", privateMessage: "menu_link" },
      back("home"),
    ],
  };
}

export function playersScreen({ view, playerId }: Viewer): Screen {
  const choose = (label: string, verb: string): Button => ({ label, go: ["people", verb] });
  return {
    text: `Players: ${view.players.filter(({ gone }) => !gone).length} seated`,
    buttons: [
      { label: "Add a bot", command: { type: "add_bot" }, go: ["players"] },
      choose("Remove a bot", "bot"),
      choose("Kick", "kick"),
      choose("Ban", "ban"),
      choose("Unban", "unban"),
      choose("Remove picture", "picture"),
      ...when(playerId === view.ownerId, choose("Add co-host", "promote"), choose("Remove co-host", "demote")),
      back("host"),
    ],
  };
}

export function gameScreen({ view }: Viewer): Screen {
  const hidden = !view.oddsHidden;
  return {
    text: `Game ${view.game}`,
    buttons: [
      { label: "Start", command: { type: "start", game: view.game } },
      { label: "Manage Picks", go: ["people", "picks"] },
      { label: "House rules", go: ["rules"] },
      { label: hidden ? "Hide odds" : "Show odds", command: { type: "hide_odds", hidden } },
      back("host"),
    ],
  };
}

export function rulesScreen({ view }: Viewer, rule = ""): Screen {
  const text = `House rules: ${rulesText(view.rules)}.`;
  const set = (label: string, rules: Partial<HouseRules>): Button => ({
    label,
    command: { type: "set_rules", rules },
    go: ["rules"],
  });
  const choices = RULE_CHOICES.get(rule);
  if (choices) return { text, buttons: [...choices.map((choice) => set(...choice)), back("rules")] };
  const each = [...RULE_CHOICES.keys()].map((label): Button => ({ label, go: ["rules", label] }));
  return { text, buttons: [set("Classic", CLASSIC_RULES), set("Quick", QUICK_RULES), ...each, back("game")] };
}

export function resetScreen({ view, playerId }: Viewer, chosen = ""): Screen {
  const allowed = RESETS.filter(({ what }) => what === "game" || playerId === view.ownerId);
  const reset = allowed.find(({ what }) => what === chosen);
  if (!reset) {
    return {
      text: "Reset what?",
      buttons: [...allowed.map(({ label, what }): Button => ({ label, go: ["reset", what] })), back("host")],
    };
  }
  const yes: Button = { label: "Yes, reset", command: { type: "reset", what: reset.what, game: view.game } };
  return { text: `${reset.label}?\n${reset.warning}`, buttons: [yes, back("reset")] };
}

export function securityScreen({ view: { locked } }: Viewer): Screen {
  return {
    text: locked ? "The game is locked: only hosts can join or act." : "The game is open to everyone.",
    buttons: [{ label: locked ? "Unlock" : "Lock", command: { type: "lock", locked: !locked } }, back("host")],
  };
}

export function troubleScreen(): Screen {
  const refresh = (label: string, what: Refresh): Button => ({ label, command: { type: "refresh", what } });
  return {
    text: "Troubleshooting",
    buttons: [
      refresh("Clean up floaters", "clean_floaters"),
      refresh("Force floaters", "force_floaters"),
      refresh("Reset positions", "positions"),
      { label: "Test dialog", go: ["test"] },
      { label: "Debug state", privateMessage: "debug" },
      { label: "Memory stats", privateMessage: "memory" },
      back("host"),
    ],
  };
}
