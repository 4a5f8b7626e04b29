import { messages } from "../messages.ts";

export const announcements = messages("announcements", {
  tableOpened: "The table is open.",
  tableRenamed: "The host renames the table: {name}",
  queued: "{name} joins the queue.",
  asked: "A newcomer asks to be let in.",
  admitted: "The host lets {name} in.",
  turnedAway: "The host turns a newcomer away.",
  stoppedWaiting: "A newcomer stops waiting to be let in.",
  approvalOn: "Newcomers now wait until a host lets them in.",
  approvalOff: "Anyone may join again without approval.",
  gaveWay: "{name}, a bot, gives up its seat.",
  ready: "{name} is ready.",
  notReady: "{name} is not ready.",
  rulesSet: "New house rules: {rules}.",
  firstPeril: "{name} is in peril!",
  roundOpened: "Round {round}, on the d{die}.",
  picked: "{name} picks {numbers}.",
  pickedByTable: "Time is up, so the table picks {numbers} for {name}.",
  rolled: "{name} rolls {value} on the d{die}.",
  rolledByTable: "Time is up, so the table rolls {value} for {name} on the d{die}.",
  nowInPeril: "{name} is now in peril.",
  livesLeft: "{name} has {lives, plural, one {# life} other {# lives}} left.",
  inheritsPeril: "{name} inherits the peril.",
  noWinner: "Nobody is left. Nobody wins.",
  wonByDefault: "{name} wins by default!",
  resetByHost: "The host resets the game.",
  resetByNight: "The club night has called off this game.",
  resetByTable: "Nobody has played for a day, so the game is reset.",
  warned: "{name} has {time} left.",
  picksReplaced: "The host changes {name}'s picks to {numbers}.",
  locked: "The host locks the game.",
  unlocked: "The host unlocks the game.",
  clocksRestarted: "The turn clock starts again.",
  oddsHidden: "The host hides the odds.",
  oddsShown: "The host shows the odds.",
  reactionsOn: "The host allows reactions.",
  reactionsOff: "The host switches reactions off.",
  languageSet: "The host sets the table's language: {language}.",
  banned: "{name} is banned from this table.",
  unbanned: "{name} is welcome back.",
  cohostAdded: "{name} is now a co-host.",
  cohostRemoved: "{name} is no longer a co-host.",
  pictureRemoved: "The host takes down {name}'s picture.",
});

export const vendettaLines = messages("vendettaLines", {
  gave: "{name} gives {numbers} to {target}.",
  gaveByTable: "Time is up, so the table gives {numbers} to {target} for {name}.",
  dealt: "The duel deals {numbers} to {target}.",
  voted: "{name}'s ghost votes to haunt {target}.",
  haunted: "The ghosts haunt {name} with {number}.",
  giftReplaced: "The host changes {name}'s gift: {target} gets {numbers}.",
  giftRolled:
    "{outcome, select, plot_twist {Plot Twist! {giver}'s gift finds {name}.} other {Direct Hit! {giver}'s gift strikes home.}}",
  hauntingRolled:
    "{outcome, select, plot_twist {Plot Twist! The ghosts find {name}.} other {Direct Hit! The ghosts have their revenge.}}",
});

export const unseatings = messages("unseatings", {
  left: "{name} leaves the table.",
  kicked: "{name} is removed by the host.",
  timed_out: "{name} runs out of time.",
});

export const unqueuings = messages("unqueuings", {
  left: "{name} leaves the queue.",
  kicked: "{name} is taken out of the queue by the host.",
  timed_out: "{name} has gone, and loses their place in the queue.",
});

export const departures = messages("departures", {
  left: "{name} leaves the table and is out.",
  kicked: "{name} is removed by the host and is out.",
  timed_out: "{name} runs out of time and is out.",
});

export const leaderboardChanges = messages("leaderboardChanges", {
  wiped: "The owner wipes the leaderboard.",
  imported: "The owner imports old records into the leaderboard.",
  merged: "The owner gives a player their old record.",
  removed: "A host removes a row from the leaderboard.",
});

export const refreshes = messages("refreshes", {
  clean_floaters: "The host cleans up the floaters.",
  force_floaters: "The host redraws the floaters.",
  positions: "The host resets the displays' positions.",
});

/** Each group is several ways to say one thing. */
export const variants = {
  joined: messages("variants.joined", {
    a: "{name} takes a seat.",
    b: "{name} pulls up a chair.",
    c: "{name} joins the table.",
    d: "{name} dares to sit down.",
  }),
  botJoined: messages("variants.botJoined", {
    a: "{name}, a bot, takes a seat.",
    b: "{name}, a bot, pulls up a chair.",
    c: "{name}, a bot, joins the table.",
    d: "{name}, a bot, dares to sit down.",
  }),
  started: messages("variants.started", {
    a: "The candles are lit.",
    b: "The game begins.",
    c: "No turning back now.",
  }),
  plot_twist: messages("variants.plot_twist", {
    a: "Plot Twist! The tables turn.",
    b: "Plot Twist! Fate looks elsewhere.",
    c: "Plot Twist! A narrow escape.",
  }),
  direct_hit: messages("variants.direct_hit", {
    a: "Direct Hit! Their very own number.",
    b: "Direct Hit! Betrayed by their own number.",
    c: "Direct Hit! Dead centre.",
  }),
  no_shield: messages("variants.no_shield", {
    a: "No Shield! Nobody held it.",
    b: "No Shield! No one takes the blow for them.",
    c: "No Shield! Nowhere to hide.",
  }),
  eliminated: messages("variants.eliminated", {
    a: "{name} is eliminated. A candle goes out.",
    b: "{name} is eliminated. The dark takes them.",
    c: "{name} is eliminated. Rest well.",
  }),
  won: messages("variants.won", {
    a: "{name} is the last one alive and wins!",
    b: "{name} outlives them all and wins!",
    c: "{name} walks out alive and wins!",
  }),
};
