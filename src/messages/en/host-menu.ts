import { messages } from "../messages.ts";

export const menuMessages = messages("menuMessages", {
  reconnecting: "Reconnecting…",
  yourTurn: "Your turn",
  locked: "Locked",
  close: "Close",
  cancel: "Cancel",
  tabs: "Categories",
  stale: "Nothing was done: the game you asked about has since started or ended. Look at the table and try again.",
});

export const tabNames = messages("tabNames", {
  players: "Players",
  game: "Game",
  table: "Table",
  reset: "Reset",
  security: "Security",
  leaderboard: "Records",
  board: "Board",
  troubleshooting: "Troubleshooting",
});

export const playersMessages = messages("playersMessages", {
  seated: "Seated",
  seatsTaken: "{taken} of {seats} seats are taken.",
  seatsTakenInGame: "{taken} of {seats} seats are taken. Bots join between games.",
  reserved: "The seats are reserved for a club night.",
  addBot: "Add a bot",
  botAdded: "A bot takes a seat.",
  queue: "Waiting for a seat",
  cohosts: "Co-hosts without a seat",
  banned: "Banned",
  former: "Here before",
  search: "Find someone by name",
  searchPlaceholder: "Find among {count} people",
  notFound: "Nobody has that name.",
});

export const personMessages = messages("personMessages", {
  you: "you",
  owner: "owner",
  cohost: "co-host",
  byClub: "set by the club",
  absent: "absent",
  bot: "bot",
  ready: "ready",
  out: "out",
  theirTurn: "their turn",
  disconnected: "Disconnected",
  buttonLabel: "{action}: {name}",

  remove: "Remove",
  removeTitle: "Remove {name}?",
  removeConsequence: "The game goes on without it.",
  kick: "Kick",
  kickTitle: "Kick {name}?",
  kickConsequence: "They lose their seat, and can join again.",
  kickConsequenceInGame: "They are out of this game, with no loss on the leaderboard. They can join the next one.",
  kickConsequenceQueued: "They lose their place in the queue, and can join it again.",
  unqueued: "{name} has left the queue.",
  kicked: "{name} has left the table.",
  ban: "Ban",
  banTitle: "Ban {name}?",
  banConsequence: "They can only watch until a host unbans them.",
  banConsequenceSeated: "They lose their seat, and can only watch until a host unbans them.",
  banConsequenceQueued: "They lose their place in the queue, and can only watch until a host unbans them.",
  banned: "{name} is banned.",
  hideToo: "Also hide their name and picture everywhere at this table",
  hide: "Hide",
  hideTitle: "Hide {name}?",
  hideConsequence:
    "Their name and picture go from this table, its leaderboard and its past games. Past games stay that way even if you unban them.",
  hidden: "They are banned, and their name and picture are hidden.",
  unban: "Unban",
  unbanned: "{name} may join again.",
  makeCohost: "Make co-host",
  makeCohostTitle: "Make {name} a co-host?",
  makeCohostConsequence: "They will be able to kick, ban, lock, replace picks and reset the game.",
  cohostMade: "{name} is now a co-host.",
  removeCohost: "Remove co-host",
  cohostRemoved: "{name} is no longer a co-host.",
  removePicture: "Take down picture",
  removePictureTitle: "Take down {name}'s picture?",
  removePictureConsequence: "This table shows a drawn portrait in its place.",
  removePictureYes: "Take down",
  pictureRemoved: "{name}'s picture is taken down.",
});

export const gameMessages = messages("gameMessages", {
  start: "Start the game",
  started: "The game has begun.",
  allReady: "Everyone is ready.",
  clearing: "The table is being cleared for the next game.",
  underWay: "Game {game} is under way, in round {round}.",
  tooFewPlayers: "A game needs two players. Invite someone or add a bot.",
  notReady: "Waiting for {names} to be ready.",
  notReadyLocked: "Waiting for {names} to be ready. Unlock the game to let them.",

  hideOdds: "Hide odds",
  hideOddsHint:
    "{mode, select, vendetta {Everyone sees the chance that the roll goes against each player.} other {Everyone sees each player's chance to win, and the risk before a roll.}}",
  oddsHidden: "The odds are hidden.",
  showOdds: "Show odds",
  showOddsHint: "The odds are hidden from everyone, hosts included.",
  oddsShown: "The odds are shown.",

  managePicks: "Manage Picks",

  rulesChanged: "The house rules are changed.",
  rulesHint: "After a change, everyone must say again that they are ready.",
  rulesFixed: "House rules change between games.",
});

/** Manage Picks, by the move that a player makes. */
export const choiceMessages = {
  pick: messages("choiceMessages.pick", {
    noRound: "During a round, you can replace a player's picks here until the die is rolled.",
    ofRound: "Picks of round {round}",
    chosen: "holds {numbers}",
    notChosen: "has not picked yet",
    change: "Change picks",
    changeOf: "Change picks: {name}",
    replace: "Replace picks",
    replaced: "{name} now holds {numbers}.",
  }),
  give: messages("choiceMessages.give", {
    noRound: "During a round, you can replace the numbers of a player's gift here until the die is rolled.",
    ofRound: "Gifts of round {round}",
    chosen: "gave {numbers} to {target}",
    notChosen: "has not given yet",
    change: "Change numbers",
    changeOf: "Change numbers: {name}",
    replace: "Replace numbers",
    replaced: "{name}'s gift to {target} is now {numbers}.",
  }),
};

export const tableMessages = messages("tableMessages", {
  name: "Table name",
  rename: "Rename",
  renamed: "The table is renamed.",
  language: "Table language",
  languageHint: "For the board, and for chat and lettering in-world. Each player's own screen keeps their language.",
  languageSet: "The table's language is changed.",
  reactionsOff: "Switch reactions off",
  reactionsOffHint: "Players and watchers can send drawn reactions, which everyone sees.",
  reactionsAreOff: "Reactions are off.",
  reactionsOn: "Switch reactions on",
  reactionsOnHint: "Nobody at this table can send reactions.",
  reactionsAreOn: "Reactions are on.",
});

export const pickPromptMessages = messages("pickPromptMessages", {
  legend: "{count, plural, one {Pick # number on the d{die}} other {Pick # numbers on the d{die}}}",
  heldBy: "{number}, held by {name}",
});

export const resetMessages = {
  game: messages("resetMessages.game", {
    name: "Reset game",
    title: "Reset the game?",
    consequence: "Empties every seat. A game under way counts for nobody. The leaderboard is kept.",
    done: "The game is reset.",
  }),
  leaderboard: messages("resetMessages.leaderboard", {
    name: "Reset leaderboard",
    title: "Reset the leaderboard?",
    consequence: "Wipes every win and loss for good, old records too. To keep a copy, export it under Records first.",
    done: "The leaderboard is wiped.",
  }),
  all: messages("resetMessages.all", {
    name: "Reset both",
    title: "Reset the game and the leaderboard?",
    consequence: "Empties every seat and wipes every win and loss for good. Bans, co-hosts and a lock stay.",
    done: "The game is reset and the leaderboard is wiped.",
  }),
  refused: messages("resetMessages.refused", {
    ownerOnly: "Only the table's owner can wipe the leaderboard.",
  }),
};

export const securityMessages = messages("securityMessages", {
  lock: "Lock the game",
  lockHint: "Stops everyone but the hosts from joining or playing, and pauses the turn clock. Bots play on.",
  reservedHint: "A table cannot be locked while a club night is using it.",
  locked: "The game is locked.",
  unlock: "Unlock the game",
  unlockHint: "The game is locked. Only hosts can join or play, and the turn clock stands still.",
  unlocked: "The game is unlocked.",
});

export const boardLinkMessages = messages("boardLinkMessages", {
  open: "Open the board",
  openHint: "For a TV or projector. Between games it shows the code to join with.",
  streaming: "Board for streaming",
  streamingHint: "The same board without the join code and its QR code.",
  panels: "One panel alone",
  panelsHint: "For a stream overlay or an in-world screen. Each opens in a new tab: copy its address there.",
  scoreboard: "Scoreboard",
  status: "Status",
  leaderboard: "Leaderboard",
  dice: "Dice",
});

export const refreshMessages = {
  clean_floaters: messages("refreshMessages.clean_floaters", {
    name: "Clean up floaters",
    hint: "If a screen shows a player who has gone.",
  }),
  force_floaters: messages("refreshMessages.force_floaters", {
    name: "Force floaters",
    hint: "If a player is missing from a screen.",
  }),
  positions: messages("refreshMessages.positions", {
    name: "Reset positions",
    hint: "If something on a screen is out of place.",
  }),
};

export const troubleshootingMessages = messages("troubleshootingMessages", {
  refreshes: "Redraw every display",
  refreshed: "Every display is redrawn.",
  diagnostics: "Look closer",
});

export const testDialogMessages = messages("testDialogMessages", {
  name: "Test dialog",
  hint: "A sample pick prompt that changes nothing.",
  confirm: "Confirm",
  picked: "You picked {numbers}. The prompt works, and the game is unchanged.",
});

export const debugStateMessages = messages("debugStateMessages", {
  name: "Debug state",
  hint: "What the server holds for this table. It has no secrets in it.",
  game: "Game",
  gameAndRound: "{game}, round {round}",
  phase: "Phase",
  phaseLocked: "{phase}, locked",
  seated: "Seated",
  inPeril: "In peril",
  waitingFor: "Waiting for",
  nobody: "nobody",
  houseRules: "House rules",
  lastEvent: "Last event",
  json: "The whole state, as JSON",
  download: "Download",
  reload: "Read again",
});

export const memoryMessages = messages("memoryMessages", {
  name: "Memory stats",
  hint: "What this table and the server are using.",
  state: "This table's state",
  events: "Events in its log",
  commands: "Commands remembered",
  displays: "Connected displays",
  memory: "Server memory",
  heap: "Server heap",
  heapUsed: "{used} of {total}",
  tables: "Tables in memory",
  uptime: "Running for",
  hoursAndMinutes: "{hours} h {minutes} min",
  kilobytes: "{size, number, ::.0 group-off} kB",
  megabytes: "{size, number, ::.0 group-off} MB",
  reload: "Measure again",
});

export const exportMessages = messages("exportMessages", {
  title: "Export",
  exportAs: "Export as {format}",
  ownerOnly: "Only the table's owner can import and merge old records.",
});

export const importMessages = messages("importMessages", {
  title: "Import",
  hint: "A spreadsheet saved as CSV, an export from here, the Second Life game's list, or chat pasted from an old table. You see it before anything is stored.",
  chooseFile: "Choose a file",
  paste: "Paste text",
  pasteField: "Records to import",
  pastePlaceholder: "Name,Wins,Losses\nAnn,12,3",
  pastedText: "Pasted text",
  preview: "Preview",
  reading: "Reading…",
  tooLarge: "That is too large to import. The limit is 1 MB.",
  importRows: "{count, plural, one {Import # row} other {Import # rows}}",
  imported: "{count, plural, one {Imported # row.} other {Imported # rows.}}",

  summary: "<b>{source}</b>: {counts}.",
  count:
    "{action, select, add {{count, number} new} replace {{count, number} to replace} keep {{count, number} already counted} other {{count, number} left out}}",
  name: "Name",
  wins: "Wins",
  losses: "Losses",
  includeBots: "{count, plural, one {Include # row named like a bot} other {Include # rows named like a bot}}",
  alreadyCounted: "Already counted here",
  bot: "Looks like a bot",
  botLeftOut: "Looks like a bot: left out",
  replaces: "Replaces {wins} won, {losses} lost",
  replacesMerged: "Replaces {wins} won, {losses} lost, merged into {player}",
});

export const mergeMessages = messages("mergeMessages", {
  title: "Merge",
  hint: "Give an old record to its player, who must be seated or on the leaderboard.",
  search: "Find a name",
  row: "Old record",
  rowOption: "{name} ({wins}–{losses})",
  player: "Belongs to",
  choose: "Choose…",
  noPlayers: "Nobody is here yet",
  ask: "Merge…",
  question:
    "Add the {wins} won and {losses} lost of <b><bdi>{name}</bdi></b> to <b><bdi>{player}</bdi></b>? The old row goes, and this cannot be undone.",
  yes: "Merge",
  merged: "Merged {name} into {player}.",
});
