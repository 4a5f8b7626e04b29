export type NightCommand =
  /** Also brings back someone who withdrew or is absent. */
  | { type: "enter" }
  | { type: "withdraw" }
  /** Starts the night, or cuts a break short. */
  | { type: "start" }
  /** Holds the next deal. Games under way are played out. */
  | { type: "pause" }
  | { type: "resume" }
  | { type: "remove"; playerId: string }
  | { type: "stop_repeating" }
  | { type: "cancel" };
