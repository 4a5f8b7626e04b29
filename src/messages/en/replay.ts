import { messages } from "../messages.ts";

export const replayText = messages("replayText", {
  documentTitle: "Replay of game {game} · Peril Dice",
  heading: "Replay of game {game}",
  loading: "Fetching the game…",
  unknownHeading: "No such game",
  unknown: "No game was played at this address. Check the link.",
  unfinishedHeading: "Still being played",
  unfinished: "Game {game} can be replayed once it ends. Watch it live!",
  failedHeading: "The replay did not load",
  retry: "Try again",
  navigation: "Table",
  back: "Back to the table",
  resetHeading: "Game reset",
  departureHeading: "An empty chair",
  summaryHeading: "The tale",
  download: "Download the record",
  controls: "Replay controls",
  position: "Position",
});

export const replayButtons = messages("replayButtons", {
  back: "Step back",
  play: "Play",
  pause: "Pause",
  forward: "Step forward",
});

export const replaySteps = messages("replaySteps", {
  start: "The start",
  picks: "{mode, select, classic {Picks} other {Gifts}} for roll {roll} of {total}",
  roll: "Roll {roll} of {total}",
  departure: "A departure",
  reset: "The reset",
});

export const oddsChartText = messages("oddsChartText", {
  label: "Odds",
  heading: "The odds, roll by roll",
  plot: "Each player's chance to win, as the height of their band. The figures follow.",
  hint: "Taller band, better chance",
  start: "Start",
  roll: "Roll {roll}",
  departure: "Departure",
  end: "End",
  current: "Odds at this step",
  showTable: "Show as a table",
  table: "Odds as a table",
  after: "After",
});
