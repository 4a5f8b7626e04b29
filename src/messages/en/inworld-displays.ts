import { messages } from "../messages.ts";

export const tableDisplays = messages("tableDisplays", {
  name: "Peril Dice",
  touchToJoin: "Touch to join",
  queue: "Queue: {names}{more, plural, =0 {} other { +#}}",
  queueLength: "Queue: {count}",
  findingTable: "Peril Dice is looking for its table.\nOne moment, please.",
  die: "d{die}",
  dieRolled: "{value} on the d{rolledDie}",
  dieWithLastRoll: "d{die} (last: {value} on the d{rolledDie})",
  leaderboard: "{pages, plural, one {LEADERBOARD} other {LEADERBOARD {page}/{pages}}}",
  leaderboardEmpty: "LEADERBOARD\nNo games yet",
  leaderboardRow: "{rank}. {name} {wins}W {losses}L",
});

export const seatDisplays = messages("seatDisplays", {
  odds: "{chance} win",
  picks: "Picks: {numbers}",
  out: "Out",
  ready: "Ready",
  winner: "WINNER",
  inPeril: "IN PERIL",
  absent: "ABSENT",
});

export const waitingLines = messages("waitingLines", {
  waiting:
    "Waiting for {who} {move, select, pick {to pick} give {to give} rolling {to roll} ready {to be ready} other {to start}}",
  players: "{count, plural, one {# player} other {# players}}",
  allAbsent: "(left the region)",
  someAbsent: "({who} left the region)",
});

export const privateMessages = messages("privateMessages", {
  dialogStale: "That dialog is out of date. Touch the table for a new one.",
  dialogChanged: "Things have changed since that dialog opened.",
  seat_link: "This link opens your seat in a browser, once, within {minutes} minutes. Keep it to yourself: {url}",
  menu_link: "This link opens the host menu in a browser, once, within {minutes} minutes. Keep it to yourself: {url}",
});

export const debugLines = messages("debugLines", {
  table: "Table {code}, event {seq}",
  game: "Game {game}, {phase}, round {round}, status {status}",
  player: "{name}: lives {lives}",
  picks: "picks {numbers}",
  locked: "locked",
  inPeril: "in peril",
  awaited: "awaited",
  absent: "absent",
  object: "Object: protocol {version}, {parts, plural, one {# part} other {# parts}}",
  furnished: "number board in use",
  scriptMemory: "The {script} script: {kilobytes} KB",
  scriptStopped: "The {script} script: not running",
  tableMemory: "This table on the server: {kilobytes} KB, {events} events",
  serverMemory: "The server: {megabytes} MB, {tables} tables loaded",
});
