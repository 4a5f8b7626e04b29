import { messages } from "../messages.ts";

export const nightPageText = messages("nightPageText", {
  entry: "Your entry",
  enter: "Enter the night",
  enterAs: "Enter as {name}",
  enterAgain: "Enter again",
  goToTable: "Go to your table",
  watchFinal: "Watch the final",
  withdraw: "Withdraw",
  withdrawTitle: "Withdraw from the night?",
  withdrawConsequence: "You give up your seat in this game. You keep your points, and can enter again.",
  calendar: "Add to calendar",
  clubStandings: "The club's standings",
  tables: "Watch a table",
  seatsAt: "{count, plural, one {# player} other {# players}}",
  yourTable: "your table",
  showAll: "Show all {count}",
  showFewer: "Show fewer",
  invite: "Bring a friend",
  inviteWays: "Anyone can scan this, or open the link, to enter.",
});

export const howText = messages("howText", {
  heading: "How it works",
  dealing: "For each heat you are dealt to a table at random, and this page takes you there.",
  points: "A heat's winner gets 100 points and its last player none. The rest are spread evenly between.",
  final: "The top {tableSize} by points play the final. Ties go by heats won, then by a draw.",
  absent: "If your time runs out twice running, the table plays for you until you say you are back.",
  rules: "House rules: {rules}.",
});

export const nightHostText = messages("nightHostText", {
  heading: "For hosts",
  start: "Start now",
  skipBreak: "Deal now",
  needsTwo: "It takes two players to start.",
  pause: "Pause",
  resume: "Resume",
  board: "Open the board",
  stopRepeating: "Stop repeating",
  stopRepeatingTitle: "Stop repeating this night?",
  stopRepeatingConsequence: "This night goes ahead, and none is planned for the week after.",
  cancel: "Cancel the night",
  cancelTitle: "Cancel this night?",
  cancelConsequence: "Games under way are stopped, and there is no champion. This cannot be undone.",
  remove: "Remove",
  removeLabel: "Remove {name}",
  removeTitle: "Remove {name}?",
  removeConsequence: "They lose their seat, and cannot enter this night again.",
});
