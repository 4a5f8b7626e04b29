import { messages } from "../messages.ts";

/** A button holds 23 bytes. Players know these labels, and scripted avatars press them by name. */
export const buttons = messages("buttons", {
  back: "< Back",
  previous: "< Prev",
  more: "More >",
  menu: "Menu",
  close: "Close",
  myTurn: "My turn",
  join: "Join",
  queue: "Queue",
  leaveQueue: "Leave queue",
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
  haunt: "Haunt",
  undo: "Undo",
  useDialogs: "Use dialogs",
  useBoard: "Use board",

  players: "Players",
  game: "Game",
  reset: "Reset",
  security: "Security",
  troubleshooting: "Troubleshooting",
  addBot: "Add a bot",
  managePicks: "Manage Picks",
  houseRules: "House rules",
  language: "Language",
  hideOdds: "Hide odds",
  showOdds: "Show odds",
  confirmReset: "Yes, reset",
  lock: "Lock",
  unlock: "Unlock",
  requireApproval: "Require approval",
  endApproval: "End approval",
  newcomers: "Newcomers",
  letIn: "Let in",
  turnAway: "Turn away",
  turnAllAway: "Turn all away",
  clean_floaters: "Clean up floaters",
  force_floaters: "Force floaters",
  positions: "Reset positions",
  testDialog: "Test dialog",
  debugState: "Debug state",
  memoryStats: "Memory stats",
});

/** A viewer shows about ten characters of a button. */
export const numberButtons = messages("numberButtons", {
  held: "({number} taken)",
  chosen: "✓ {number}",
});

/** What a button does. Each is a line of its dialog's text, which holds 511 bytes. */
export const hints = messages("hints", {
  line: "{label}: {hint}",
  useDialogs: "pick and roll in dialogs",
  useBoard: "pick and roll on the board",
  players: "bots, kicks, bans and co-hosts",
  game: "start, house rules, picks and odds",
  reset: "empty the seats or the leaderboard",
  security: "lock the game, or approve newcomers",
  requireApproval: "newcomers wait until a host lets them in",
  endApproval: "let in all who wait, and anyone who comes",
  banNewcomer: "turn them away for good",
  troubleshooting: "mend the displays",
  openInBrowser: "this menu as a web page",
  addBot: "seat a computer player",
  start: "begin the game now",
  managePicks: "replace a player's numbers",
  houseRules: "the mode, lives, pace and the turn clock",
  language: "of the table's chat and lettering",
  hideOdds: "stop showing the chances to win",
  showOdds: "show each player's chance to win",
  clean_floaters: "if one is left over",
  force_floaters: "if one is missing",
  positions: "if a display is out of place",
  testDialog: "try picking, with no effect",
  debugState: "what the server knows of this table",
  memoryStats: "what the scripts and the server use",
});

export const homeQuestions = messages("homeQuestions", {
  join: "Will you take a seat?",
  queue: "Will you queue for the next game?",
  queued: "You are number {place} in the queue.",
  ready: "Are you ready to play?",
  start: "Start the game?",
  move: "It is your turn. Will you play it?",
  other: "What would you like to do?",
});

export const playDialogs = messages("playDialogs", {
  titled: "{title}. {question}",
  needsTwo: "A game needs two players to start.",
  reserved: "This table is reserved for a club night.",
  allReady: "Everyone is ready.",
  startsSoon: "Everyone is ready. {name} starts the game.",
  waitingForNames: "Waiting for {names} to be ready before the game can start.",
  waitingForCount: "Waiting for {count} players to be ready before the game can start.",
  you: "you",
  houseRules: "House rules: {rules}.",
  roll: "YOU ARE IN PERIL!\nRoll the d{die}. You pass the peril on with {numbers}. Anything else costs a life.",
  rollWithRisk:
    "YOU ARE IN PERIL!\nRoll the d{die}. You pass the peril on with {numbers}. Anything else costs a life: a {risk} chance.",
  leave: "Leave the game? You will be out.",
  leaveAndLose: "Leave the game? You will be out, and it counts as a loss.",
  round: "Round {round}.",
  pick: "{count, plural, one {Pick a number} other {Pick # numbers}} on the d{die}.",
  noneChosen: "None chosen yet.",
  chosen: "So far: {numbers}.",
  taken: "{name} got {number} first.",
});

export const hostDialogs = messages("hostDialogs", {
  menu: "Host menu for table {code}. What do you want to change?",
  players: "Players: {count} seated. What do you want to do?",
  game: "Game {game}. What do you want to do?",
  underWay: "It is under way. Start and House rules return when it ends.",
  rules: "Which rule do you want to change? After a change, players say again that they are ready.",
  language:
    "Which language should the table's chat, lettering and board use? It is now {language}. Dialogs follow each avatar's viewer.",
  rulesFixed: "They change only between games.",
  reset: "Reset what?",
  locked: "The game is locked: only hosts can join or act. Unlock it?",
  unlocked:
    "The game is open to everyone. Lock it?\nA lock stops all but the hosts from joining or playing, and pauses the turn clock.",
  troubleshooting: "Troubleshooting. What is wrong?",
  nobody: "There is nobody to choose.",
  choosePicks: "Replace whose picks?",
  replacePicks: "Replace the picks of {name}, now {numbers}.",
  test: "A test dialog. Nothing that you pick here counts.",
});

export const approvalDialogs = messages("approvalDialogs", {
  question:
    "{name} asks to join. Let them in?{others, plural, =0 {} one { One more is waiting.} other { # more are waiting.}}",
  someoneWaits: "A newcomer is waiting to be let in. Choose Newcomers in the table's menu.",
  waiting: "You are waiting for a host to let you in. Stay in the region.",
  admitted: "The host has let you in.",
  turnedAway: "The host did not let you in. You can still watch.",
});

export const presetHints = messages("presetHints", {
  classic: "the original rules",
  quick: "all pick at once, on a short clock",
  vendetta: "as Quick, but you give your numbers away",
});

export const ruleQuestions = messages("ruleQuestions", {
  mode: "Which game? In Vendetta you give your numbers to another player, and the dead vote to haunt.",
  lives: "How many lives does each player start with?",
  pace: "How long should the table pause on each result? Brisk pauses less than classic.",
  picking: "Do players pick one after another, or all at once?",
  turnSeconds: "How long may a player take over a move?",
  onTimeout: "What happens when time runs out? Eliminate puts the player out. Autoplay moves for them.",
});

export const resetDialogs = {
  game: messages("resetDialogs.game", {
    button: "Reset game",
    hint: "empty the seats",
    question: "Reset game?\nThis empties the seats. A game in play counts for nobody.",
  }),
  leaderboard: messages("resetDialogs.leaderboard", {
    button: "Reset leaderboard",
    hint: "wipe every win and loss",
    question: "Reset leaderboard?\nThis wipes every win and loss, for good.",
  }),
  all: messages("resetDialogs.all", {
    button: "Reset both",
    hint: "the seats and the leaderboard",
    question: "Reset both?\nThis empties the seats and wipes every win and loss, for good.",
  }),
};

export const personDialogs = {
  bot: messages("personDialogs.bot", { button: "Remove a bot", hint: "free its seat", question: "Remove which bot?" }),
  kick: messages("personDialogs.kick", {
    button: "Kick",
    hint: "unseat someone, who may join again",
    question: "Kick whom?",
  }),
  ban: messages("personDialogs.ban", {
    button: "Ban",
    hint: "unseat someone and keep them out",
    question: "Ban whom?",
  }),
  hide: messages("personDialogs.hide", {
    button: "Ban and hide",
    hint: "also hide their name and picture",
    question: "Ban whom, and hide their name and picture in past games too?",
  }),
  unban: messages("personDialogs.unban", { button: "Unban", hint: "let someone join again", question: "Unban whom?" }),
  picture: messages("personDialogs.picture", {
    button: "Remove picture",
    hint: "show a drawn portrait",
    question: "Take down whose picture?",
  }),
  promote: messages("personDialogs.promote", {
    button: "Add co-host",
    hint: "share this menu",
    question: "Make whom a co-host?",
  }),
  demote: messages("personDialogs.demote", {
    button: "Remove co-host",
    hint: "take this menu back",
    question: "Remove which co-host?",
  }),
};
