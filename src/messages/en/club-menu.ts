import { messages } from "../messages.ts";

export const clubTabNames = messages("clubTabNames", {
  night: "Night",
  tables: "Tables",
  people: "People",
  seasons: "Seasons",
  share: "Share",
  club: "Club",
});

export const clubMenuText = messages("clubMenuText", {
  title: "Host menu",
  tabs: "Parts of the host menu",
  close: "Close",
  copy: "Copy",
  copyNamed: "Copy: {what}",
  save: "Save",
});

export const planText = messages("planText", {
  when: "When",
  atTime: "At a set time",
  byHand: "When I start it",
  startsAt: "Starts, in your time",
  timeMissing: "Choose the day and time that it starts.",
  timePast: "That time has passed. Choose a later one.",
  weekly: "Repeat every week",
  weeklyZone: "It keeps its hour in the club's time zone, {zone}.",
  heats: "Heats",
  tableSize: "Table size",
  break: "Break",
  noBreak: "none",
  number: "{value, number}",
  summary:
    "Everyone plays {heats, plural, one {# heat} other {# heats}}, at tables of up to {tableSize, number}. The top {tableSize, number} then play the final.",
  rules: "House rules",
  submit: "Plan the night",
});

export const tablesTabText = messages("tablesTabText", {
  listed: "The club's tables",
  none: "None yet. A night opens all the tables that it needs by itself.",
  remove: "Remove",
  removeNamed: "Remove {table}",
  removeTitle: "Remove {table} from the club?",
  removeConsequence:
    "The table stays open, but its games no longer count here, and the club's hosts and bans no longer hold at it. The standings keep its past games.",
  removed: "{table} has left the club.",
  showSeason: "Show the club's season on its in-world leaderboard",
  seasonShown: "Its leaderboard now shows the club's season.",
  seasonHidden: "Its leaderboard now shows its own games.",
  newTable: "A new table",
  name: "Table name (optional)",
  open: "Open it",
  opened: "{table} is open.",
  own: "A table that you own",
  which: "Table",
  option: "{table} ({code})",
  add: "Add it",
  added: "{table} has joined the club.",
  inWorld: "An in-world table",
  inWorldHint: "A table in Second Life or OpenSimulator joins with a one-time code, which you give to its owner.",
  makeCode: "Make a code",
  makeAnother: "Make another code",
  code: "One-time code",
  stepTouch: "The table's owner touches it and opens its host menu.",
  stepClub: "They choose Club, then Join a club, and type this code.",
  stepDone: "The table appears in the list above.",
  expires: "The code adds one table, and works until {at, date, ::MMMMdHHmm}.",
});

export const peopleTabText = messages("peopleTabText", {
  cohosts: "Co-hosts",
  cohostsHint: "They plan and run nights, ban people, and host at every table of the club.",
  dismiss: "Remove",
  dismissNamed: "Remove {name} as a co-host",
  dismissed: "{name} is no longer a co-host.",
  banned: "Banned",
  unban: "Lift ban",
  unbanNamed: "Lift the ban on {name}",
  unbanned: "{name} may play here again.",
  players: "Players",
  none: "Whoever plays at one of the club's tables, or enters one of its nights, is listed here.",
  search: "Find a player",
  noMatch: "Nobody has that in their name.",
  more: "{count, plural, one {# more player is} other {# more players are}} not shown. Type part of a name to find them.",
  appoint: "Co-host",
  appointNamed: "Make {name} a co-host",
  appointTitle: "Make {name} a co-host?",
  appointYes: "Make co-host",
  appointed: "{name} is now a co-host.",
  ban: "Ban",
  banNamed: "Ban {name}",
  banTitle: "Ban {name} from the club?",
  banConsequence: "They lose their seat, and cannot play at any of the club's tables or enter its nights.",
  hide: "Also hide their name",
  didBan: "{name} is banned.",
  didHide: "They are banned, and their name is hidden.",
});

export const seasonsTabText = messages("seasonsTabText", {
  current: "Season {number, number}",
  close: "Close the season",
  closeHint: "Its leader becomes its champion, and the next season starts from nothing.",
  closeTitle: "Close season {number, number}?",
  closeConsequence:
    "Its standings and its champion are kept, and season {next, number} starts now. All-time standings do not change. This cannot be undone.",
  closed: "Season {number, number} is closed.",
  calendar: "The club's calendar",
  timeZone: "Time zone",
  timeZoneHint: "Months end, and weekly nights keep their hour, in this zone.",
  monthly: "Close the season at the end of every month",
  saved: "The club's calendar is saved.",
});

export const shareTabText = messages("shareTabText", {
  link: "The club's link",
  screen: "For the room's screen",
  openBoard: "Open the board",
  boardHint: "It shows the night under way or the next one, and otherwise the standings. Leave it open all year.",
  embed: "On your own site",
  embedHint: "Paste one of these into your page. They keep themselves up to date, and nobody can act through them.",
  standings: "This season's standings",
  allTime: "All-time standings",
  board: "The board",
  standingsTitle: "Standings of {club}",
  boardTitle: "Board of {club}",
});

export const clubTabText = messages("clubTabText", {
  name: "Club name",
  rename: "Rename",
  renamed: "The club is renamed.",
});
