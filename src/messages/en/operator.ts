import { untranslated } from "../messages.ts";

/** The operator's console. */
export const consoleText = untranslated({
  documentTitle: "Operator · Peril Dice",
  title: "Operator",
  checking: "Checking…",
  signOut: "Sign out",

  linkTitle: "Open the operator's console",
  linkHint: "This link works once. It signs this browser in as the operator of this server.",
  signIn: "Open the console",
  signedOutTitle: "For the operator",
  signedOutHint: "Run <code>peril-dice operator</code> on the server, and open the link that it prints.",
  cookieRefused:
    "This browser did not keep the cookie. Allow cookies, use the server's public address, and get a new link.",
  home: "Back to Peril Dice",

  sections: "Sections",
  reports: "Reports",
  reportsWaiting: "Reports ({count, number})",
  clubs: "Clubs",
  tables: "Tables",
  players: "Players",
  record: "Record",

  loading: "Loading…",
  search: "Search",
  searchClubs: "Code, name, night or owner",
  searchTables: "Code, name or owner",
  searchPlayers: "Name or id",
  onlyClosed: "Closed only",
  onlyBanned: "Banned only",
  nothingFound: "Nothing found.",
  nothingYet: "Nothing among these. There are older ones still to search.",
  noReports: "No reports are waiting.",
  newer: "Newer",
  older: "Older",

  when: "{at, date, ::yMMMdHHmm}",
  banned: "Banned",
  erased: "Erased",
  closed: "Closed",
  avatarAt: "Avatar at {code}",
  avatarInClub: "Avatar in club {code}",
  club: "Club {code}",
  tableCount: "{tables, plural, one {# table} other {# tables}}",
  nightCount: "{nights, plural, one {# night} other {# nights}}",
  owner: "Owner: <bdi>{name}</bdi>",
  theirTables: "Their tables",
  theirClubs: "Their clubs",
  reportedAt: "At <bdi>{table}</bdi> ({code})",
  nowCalled: "Now called <bdi>{name}</bdi>",
  pictureChanged: "They have changed or removed that picture since.",

  cancel: "Cancel",
});

export const reportHeadings = untranslated({
  name: "Name, reported {times, plural, one {once} other {# times}}",
  picture: "Picture, reported {times, plural, one {once} other {# times}}",
  club_name: "Club's name, reported {times, plural, one {once} other {# times}}",
  table_name: "Table's name, reported {times, plural, one {once} other {# times}}",
});

export const actionLabels = untranslated({
  name_removed: "Remove name",
  picture_removed: "Remove picture",
  banned: "Ban",
  unbanned: "Unban",
  erased: "Erase",
  table_name_removed: "Remove table's name",
  closed: "Close table",
  reopened: "Reopen table",
  club_name_removed: "Remove club's name",
  club_closed: "Close club",
  club_reopened: "Reopen club",
  report_dismissed: "Dismiss",
});

export const actionQuestions = untranslated({
  name_removed:
    "Remove the name <bdi>{name}</bdi>? A stand-in takes its place at every table, in past games too. This cannot be undone.",
  picture_removed: "Remove the picture of <bdi>{name}</bdi> from every table? This cannot be undone.",
  banned:
    "Ban <bdi>{name}</bdi>? They lose their seats and can only watch. Their name and picture stay unless you remove them.",
  unbanned: "Let <bdi>{name}</bdi> play again?",
  erased: "Erase <bdi>{name}</bdi>? Their names, pictures and sign-ins go for good. This cannot be undone.",
  table_name_removed: "Remove the table's name <bdi>{name}</bdi>? A stand-in takes its place. This cannot be undone.",
  closed: "Close <bdi>{name}</bdi>? Everyone there is sent away at once. You can reopen it later.",
  reopened: "Reopen <bdi>{name}</bdi>?",
  club_name_removed: "Remove the club's name <bdi>{name}</bdi>? A stand-in takes its place. This cannot be undone.",
  club_closed:
    "Close <bdi>{name}</bdi>? Its pages close and its nights are cancelled for good. Its tables stay open. You can reopen it later.",
  club_reopened: "Reopen <bdi>{name}</bdi>? Its cancelled nights stay cancelled.",
  report_dismissed: "Dismiss the report about <bdi>{name}</bdi>, and change nothing?",
});

/** What is said when an action is done, and its line in the record. */
export const actionsDone = untranslated({
  signed_in: "Signed in with a link",
  name_removed: "Removed a player's name",
  picture_removed: "Removed a player's picture",
  banned: "Banned a player",
  unbanned: "Lifted a ban",
  erased: "Erased a player",
  table_name_removed: "Removed a table's name",
  closed: "Closed a table",
  reopened: "Reopened a table",
  club_name_removed: "Removed a club's name",
  club_closed: "Closed a club",
  club_reopened: "Reopened a club",
  report_dismissed: "Dismissed a report",
});
