import { messages } from "../messages.ts";

/** A button holds 23 bytes. Players know these labels, and scripted avatars press them by name. */
export const buttons = messages({
  back: "< Back",
  more: "More >",
  menu: "Menu",
  myTurn: "My turn",
  join: "Join",
  start: "Start",
  ready: "Ready",
  notReady: "Not ready",
  leave: "Leave",
  confirmLeave: "Yes, leave",
  leaderboard: "Leaderboard",
  openInBrowser: "Open in browser",
  hostMenu: "Host menu",
  roll: "Roll",
  pickForMe: "Pick for me",
  undo: "Undo",

  players: "Players",
  game: "Game",
  reset: "Reset",
  security: "Security",
  troubleshooting: "Troubleshooting",
  addBot: "Add a bot",
  managePicks: "Manage Picks",
  houseRules: "House rules",
  hideOdds: "Hide odds",
  showOdds: "Show odds",
  confirmReset: "Yes, reset",
  lock: "Lock",
  unlock: "Unlock",
  clean_floaters: "Clean up floaters",
  force_floaters: "Force floaters",
  positions: "Reset positions",
  testDialog: "Test dialog",
  debugState: "Debug state",
  memoryStats: "Memory stats",
});

export const playDialogs = messages({
  needsTwo: "A game needs two players.",
  allReady: "Everyone is ready.",
  waitingForNames: "Waiting for {names} to be ready.",
  waitingForCount: "Waiting for {count} players to be ready.",
  you: "you",
  houseRules: "House rules: {rules}.",
  roll: "YOU ARE IN PERIL!\nRoll the d{die}. You pass the peril on with {numbers}. Anything else costs a life.",
  rollWithRisk:
    "YOU ARE IN PERIL!\nRoll the d{die}. You pass the peril on with {numbers}. Anything else costs a life: a {risk} chance.",
  leave: "Leave the game? You will be out.",
  leaveAndLose: "Leave the game? You will be out, and it counts as a loss.",
  round: "Round {round}.",
  pick: "{count, plural, one {Pick a number} other {Pick # numbers}} on the d{die}.",
  chosen: "So far: {numbers}.",
  taken: "{name} got {number} first.",
});

export const hostDialogs = messages({
  menu: "Host menu for table {code}",
  players: "Players: {count} seated",
  game: "Game {game}",
  reset: "Reset what?",
  locked: "The game is locked: only hosts can join or act.",
  unlocked: "The game is open to everyone.",
  troubleshooting: "Troubleshooting",
  nobody: "There is nobody to choose.",
  choosePicks: "Replace whose picks?",
  replacePicks: "Replace the picks of {name}, now {numbers}.",
  test: "A test dialog. Nothing that you pick here counts.",
});

export const resetDialogs = {
  game: messages({
    button: "Reset game",
    question: "Reset game?\nThis empties the seats. A game in play counts for nobody.",
  }),
  leaderboard: messages({
    button: "Reset leaderboard",
    question: "Reset leaderboard?\nThis wipes every win and loss, for good.",
  }),
  all: messages({
    button: "Reset both",
    question: "Reset both?\nThis empties the seats and wipes every win and loss, for good.",
  }),
};

export const personDialogs = {
  bot: messages({ button: "Remove a bot", question: "Remove which bot?" }),
  kick: messages({ button: "Kick", question: "Kick whom?" }),
  ban: messages({ button: "Ban", question: "Ban whom?" }),
  unban: messages({ button: "Unban", question: "Unban whom?" }),
  picture: messages({ button: "Remove picture", question: "Take down whose picture?" }),
  promote: messages({ button: "Add co-host", question: "Make whom a co-host?" }),
  demote: messages({ button: "Remove co-host", question: "Remove which co-host?" }),
};
