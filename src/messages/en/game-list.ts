import { messages } from "../messages.ts";

export const gameListText = messages("gameListText", {
  loading: "Fetching the games…",
  empty: "No game has ended here yet.",
  retry: "Try again",
  older: "Older games",
  won: "<hidden>Replay </hidden>Game {game}: {name} won",
  noWinner: "<hidden>Replay </hidden>Game {game}: nobody won",
  reset: "<hidden>Replay </hidden>Game {game}: reset",
});
