import { messages, untranslated } from "../messages.ts";

/** Drawn into the textures: run scripts/draw-textures.ts after a change. */
export const boardTitles = untranslated({
  scoreboard: "Players",
  scoreboardHint: "Sit down to join the next game",
  leaderboard: "Leaderboard",
  leaderboardHint: "Touch for the next page",
  record: "Won – Lost",
  motto: "The last one alive wins",
});

/** Drawn into the textures. */
export const buttonLabels = untranslated({
  pick_for_me: "Pick for me",
  roll: "Roll",
  ready: "Ready",
  start: "Start",
  menu: "Menu",
});

/** Drawn into the textures. A badge has room for two short lines. */
export const badgeLabels = untranslated({
  ready: "Ready",
  not_ready: "Not ready",
  starts: "Starts",
  picking: "To pick",
  peril: "In peril",
  peril_picking: "In peril\nto pick",
  peril_rolling: "In peril\nto roll",
  absent: "Away",
  peril_absent: "In peril\naway",
  out: "Out",
  winner: "Winner",
});

/** Spelt in capitals on the boards. */
export const boardWords = messages("boardWords", {
  unspellable: "Player {tag}",
  emptySeat: "Empty seat",
  noGames: "No games yet",
  record: "{wins}-{losses}",
  thousands: "{count}K",
  millions: "{count}M",
});

/** Spelt in capitals on a line of 40 characters. Names are cut to fit, so leave them at least 10. */
export const letteredLines = messages("letteredLines", {
  noPlayers: "Take a seat to play",
  morePlayers: "Waiting for another player",
  locked: "Locked: waiting for a host",
  ready: "Waiting for {who} to be ready",
  start: "Waiting for {who} to start",
  hostStarts: "Waiting for a host to start",
  pick: "Waiting for {who}: pick {count, plural, one {a number} other {# numbers}}",
  give: "Waiting for {who}: touch a name",
  roll: "Waiting for {who} to roll",
  rollSoon: "{who} rolls in a moment",
  absent:
    "{who} {move, select, pick {must pick but} give {must give but} rolling {must roll but} other {has}} left the region",
  rolled: "{who} rolled {value}",
  nextRound: "The next round is about to begin",
  winner: "{who} wins!",
  noWinner: "Game over: nobody wins",
  pair: "{first} & {second}",
  several: "{count} players",
});
