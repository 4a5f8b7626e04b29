import { messages } from "../messages.ts";

export const tablePageText = messages("tablePageText", {
  documentTitle: "{table} · Peril Dice",
  documentTitleOnTurn: "Your turn · {table} · Peril Dice",
  code: "<hidden>Table code </hidden>{code}",
  unknownCode:
    "No table here has the code <bdi>{code}</bdi>. Check it with whoever invited you, or open a table of your own.",
  home: "Back to Peril Dice",
  mute: "Mute",
  soundOff: "Sound is off",
  soundOn: "Sound is on",
  leave: "Leave",
  confirmLeaveWithLoss: "Leave and lose?",
  confirmLeave: "Leave this game?",
  club: "This table's club",
  pastGames: "Past games",
  pastGamesFailed: "The list did not load. Reload the page.",
  diceCheckFailed: "The dice check did not load. Reload the page.",
});

export const inviteText = messages("inviteText", {
  heading: "Invite friends",
  ways: "Scan, send the link, or say the code: <b>{code}</b>",
  link: "Invite link",
  copy: "Copy link",
  loopbackOnly: "This link works on this computer only. To let friends in, restart with <code>--host 0.0.0.0</code>",
});

export const rulesMenuText = messages("rulesMenuText", {
  heading: "House rules",
  custom: "Custom",
});

export const hudText = messages("hudText", {
  label: "Your HUD",
  picks: "Picks: {numbers}",
  watching: "Watching",
  banned: "The host has banned you from this table. You can still watch.",
  lockedSeated: "The host has locked the game. Wait for them to unlock it, or leave.",
  lockedWatching: "The host has locked the game. You can still watch.",
  kicked: "The host removed you from the game.",
  timedOut: "You ran out of time and lost your seat.",
  takenFirst: "{count, plural, other {{names} got {numbers} first.}}",
  rematch: "Rematch",
  night: "Go to the night's page",
  controlsFailed: "The controls did not load. Reload the page.",
});

/** By what the clock is waiting for. */
export const timeWarnings = messages("timeWarnings", {
  start: "{time} left to start, or you lose your seat.",
  ready: "{time} left to get ready, or you lose your seat.",
  pick: "{onTimeout, select, autoplay {{time} left to pick, or the table plays for you.} other {{time} left to pick, or you are out.}}",
  give: "{onTimeout, select, autoplay {{time} left to give, or the table plays for you.} other {{time} left to give, or you are out.}}",
  roll: "{onTimeout, select, autoplay {{time} left to roll, or the table plays for you.} other {{time} left to roll, or you are out.}}",
});

export const lobbyText = messages("lobbyText", {
  tooFew: "{seated, plural, =0 {Waiting for two players.} other {Waiting for a second player.}}",
  // `you` and `others` can be among the names.
  unready: "Waiting for {names} to be ready.",
  you: "you",
  others: "{count, plural, one {# other} other {# others}}",
  allReady: "Everyone is ready.",
  awaitingStarter: "Waiting for {name} to start.",
  awaitingOwner: "Waiting for the owner to start.",
  joinWithName: "Join the game",
  join: "Join",
  addBot: "Add a bot",
  removeBot: "Remove {name}",
  ready: "Ready",
  notReady: "Not ready",
  start: "Start",
});

export const queueText = messages("queueText", {
  full: "Every seat is taken. Join to queue for one.",
  joinNext: "Join to play in the next game.",
  place: "You are {place, plural, =1 {first} other {number #}} in the queue for a seat.",
  askFirst: "A host lets newcomers in. Join to ask.",
  pending: "Waiting for a host to let you in.",
  turnedAway: "The host did not let you in.",
  withdraw: "Leave the queue",
  lostPlace:
    "{reason, select, kicked {The host took you out of the queue.} other {You were away, and lost your place.}}",
});

export const turnText = messages("turnText", {
  yourRoll: "Your roll.",
  yourPick: "Your turn to pick {count}.",
  tumbling: "The die is cast…",
  rematchAsked: "Rematch it is. The table is being cleared…",
  rematchOffer: "Once more?",
  out: "You are out: stay for the rematch.",
  dieShows: "The die shows {value}.",
  rollPrompt: "Roll a rival's number to pass the peril on.",
  pickPrompt: "{count, plural, one {Pick a number.} other {Pick # numbers.}}",
  otherRolling: "{name} is about to roll…",
  othersPicking: "{count, plural, =1 {{name} is picking…} other {The others are picking…}}",
  chosenAhead: "You have your eye on {numbers}.",
  chooseAhead: "You can choose ahead.",
  undo: "Undo",
  pickForMe: "Pick for me",
  confirm: "Confirm {numbers}",
  confirmIncomplete: "Confirm ({chosen} of {count})",
  roll: "Roll the d{die}",
  rollIn: "Roll in {seconds}…",
});
