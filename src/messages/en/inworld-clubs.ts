import { messages } from "../messages.ts";

export const avatarRefusals = messages("avatarRefusals", {
  avatar_outside_club: "That token is an avatar's, and works only at club {club}, its tables and its nights.",
});

export const clubButtons = messages("clubButtons", {
  club: "Club",
  join: "Join a club",
  leave: "Leave club",
  showSeason: "Show season",
  showTable: "Show table's",
});

export const clubHints = messages("clubHints", {
  club: "join one, or show its season",
  join: "type the code from the club's owner",
  leave: "make this a table on its own again",
  showSeason: "put the club's season on the leaderboard",
  showTable: "put this table's own games on the leaderboard",
});

export const clubDialogs = messages("clubDialogs", {
  none: "This table is in no club. In one, its games count towards the season, the club's hosts and bans hold here, and a club night may take the table over.",
  member: "This is Table {letter} of {club}. What do you want to change?",
  invite: "Type the one-time code from the club's owner, or leave this empty to go back.",
  joined: "This table is now part of {club}.",
  leaving:
    "Take this table out of {club}? A game under way is reset. The table keeps its leaderboard, and the club its standings. Coming back takes a new code.",
  left: "This table has left the club.",
});

export const seasonDisplays = messages("seasonDisplays", {
  title: "Season {season, number}",
  heading: "{pages, plural, one {SEASON {season, number}} other {SEASON {season, number} ({page}/{pages})}}",
  empty: "SEASON {season, number}\nNo games yet",
});
