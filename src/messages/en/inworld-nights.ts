import { messages } from "../messages.ts";

export const nightButtons = messages("nightButtons", {
  night: "Club night",
  enter: "Enter night",
  back: "I'm back",
  withdraw: "Withdraw",
  confirmWithdraw: "Yes, withdraw",
  start: "Start night",
  skipBreak: "Skip break",
  pause: "Pause",
  resume: "Resume",
  cancel: "Cancel night",
  confirmCancel: "Yes, cancel",
});

export const nightDialogs = messages("nightDialogs", {
  title: "Club night at {club}",
  plan: "{heats, plural, one {One heat} other {# heats}}, then a final. {entrants, plural, =0 {Nobody has} one {One player has} other {# players have}} entered.",
  leader: "{place, number}. {name} {points, number}",
  withdraw: "Withdraw from the night? You give up any game that you are in. You keep your points, and can come back.",
  cancel: "Cancel the night for everyone? Its games stop, and it has no champion. This cannot be undone.",
  link: "Follow the night at {url}\nTo be yourself there, first open this link, once, within {minutes} minutes. Keep it to yourself: {link}",
});

/** How one avatar stands in the night. */
export const ownStanding = messages("ownStanding", {
  mayEnter: "Will you enter the club night?",
  notYetInClub: "This table has only just joined the club. You can enter when this game is over.",
  closed: "Entry has closed. You can watch.",
  entered: "You have entered. You will be told which table is yours.",
  playingHere: "You play at this table.",
  playingAt: "You play at Table {letter} ({table}).",
  waiting: "You are in the night, and have no game now.",
  sittingOut: "You sit this heat out, for 50 points.",
  absent: "You are marked absent after two time-outs. Press I'm back to play again.",
  withdrawn: "You have withdrawn.",
  removed: "You have been removed from this night.",
  points:
    "You are {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {entrants, number}, with {points, plural, one {# point} other {# points}}.",
});

/** Told privately, wherever in the region the avatar is. */
export const nightNews = messages("nightNews", {
  heat: "Heat {heat, number} of {heats, number} has begun. You play at Table {letter} ({table}): its letter is over it.",
  final: "You are in the final! It has begun at Table {letter} ({table}): its letter is over it.",
  notHere: "Your game is not at this table. Go to Table {letter} ({table}).",
  sittingOut: "Heat {heat, number} has no seat for you. You sit it out, and get 50 points.",
  notInFinal: "The final has begun without you. Watch it at Table {letter} ({table}).",
  finalOnline: "The final has begun without you. Touch a table for the night's page, where you can watch.",
  absent: "You are marked absent after two time-outs, and are not dealt. Touch a table and press I'm back.",
  movedFor: "You ran out of time twice, so the table moves for you. Press I'm back to play for yourself.",
  champion: "{name} is the champion of the club night!",
  youAreChampion: "You are the champion of the club night!",
  cancelled: "The club night has been cancelled.",
  tooFew: "The club night is cancelled, since too few were there to play.",
  offer: "This club has a night that you can enter. Touch the table's Menu.",
});

/** What is on. Each is hover text, and is also spelt in capitals on a line of 40 characters. */
export const nightSigns = messages("nightSigns", {
  table: "Table {letter}",
  tableWithName: "Table {letter}: {table}",
  open: "Club night: entry is open",
  startsIn: "Club night in {time}",
  startsSoon: "Club night: waiting for entrants",
  heat: "Heat {heat, number} of {heats, number}",
  othersPlaying: "Heat {heat, number}: other tables are playing",
  final: "The final",
  finalElsewhere: "The final is at another table",
  heatIn: "Break: heat {heat, number} in {time}",
  finalIn: "Break: the final in {time}",
  dealing: "Dealing the tables",
  paused: "Club night: paused",
  champion: "Champion: {name}",
  cancelled: "Club night: cancelled",
});

export const waits = messages("waits", {
  hours: "{count, plural, one {# hour} other {# hours}}",
  days: "{count, plural, one {# day} other {# days}}",
});
