import { messages } from "../messages.ts";

export const privacyMessages = messages("privacyMessages", {
  documentTitle: "Privacy · Peril Dice",
  back: "Back to Peril Dice",
  title: "Privacy",
  intro: "There are no accounts, adverts or trackers here. You are never asked for an email address or a real name.",

  contactTitle: "Who runs this server",
  contact: "Ask about your data, or report a problem: <contact>{address}</contact>",
  noContact: "Whoever runs it has given no way to reach them. Ask the person who invited you.",

  storedTitle: "What the server keeps",
  player:
    "<b>You.</b> The name that you chose, your picture if you add one, when you first came, roughly when you last came, and a hash of each sign-in token and link. Once you have played a game, this is kept until you erase it. Only your latest picture is kept.",
  tables:
    "<b>Tables.</b> Each table’s name and everything done there, with its time and the name that you had: joining, picks, rolls, results and what hosts did, bans included. Also its leaderboard, with any names that a host imported. Once a game has started at a table, this is kept for good.",
  clubs:
    "<b>Clubs.</b> Each club’s name, time zone, hosts, bans and tables, and its standings and champions for every season. For each of its nights: who entered, withdrew or was removed, and when, where they sat, their results and their missed turns. These hold your id, and show the name that you have now. Once a game has been finished in a club, this is kept for good.",
  avatars:
    "<b>Avatars.</b> If you use a table in Second Life or OpenSimulator: your avatar’s key, display name and user name, the key of its profile picture, your viewer’s language, and whether you asked for dialogs. They are kept as a player’s are. Your avatar is one player at all of a club’s tables, and a separate one at each other table. The keys of the object and its owner are kept with the table.",
  unused:
    "<b>What never played.</b> A player, table, club or night that never played is deleted after {unusedDays, number} days without use. A player stays while they own, co-host or are banned from a table or a club, have a seat, are on a leaderboard, have entered a night or are a club’s avatar. A table stays if it has imported records or an in-world object, or its owner has a recovery link. A club stays if one of its tables would, its owner has a recovery link or a night is planned, and its tables stay with it.",
  reports:
    "<b>Reports.</b> A report holds the name or picture that it is about, whose it is, the table or club, a count and a time, and nothing about who sent it. It is deleted when it is dealt with, when that player is erased, or after {reportDays, number} days.",
  moderation:
    "<b>Moderation.</b> What the operator removed, banned, erased or closed is recorded for good, by id and time, without names. A ban, and a hash of a name or picture that was removed, stay with the player. A closed table or club stays stored, though nobody can open it.",

  notStoredTitle: "What it does not keep",
  addresses:
    "<b>Your IP address</b> is held in memory to limit how much one visitor can do. It is not written to the database or the log.",
  passing:
    "<b>Reactions, and who is connected,</b> are never stored. The log holds only the server’s own warnings and errors, not visits.",
  outside:
    "The operator’s proxy or hosting company may keep logs of its own, and the operator may keep backups. Ask them for how long.",

  seenTitle: "Who can see it",
  seenAtTable:
    "Anyone with a table’s code or link can see its names, pictures, leaderboard and past games, and can download its records. A host may show it on a stream.",
  seenInClub:
    "Anyone with a club’s or a night’s code or link can see its names, standings and champions, and find its tables. They can download the standings, and show them and the night’s board on another site.",
  seenByOperator: "The operator can see every player, table and club.",
  secondLife:
    "Where an avatar has a Second Life profile picture, your browser fetches it from {pictureHost}, so Linden Lab sees your IP address. Nothing else comes from another site.",

  deviceTitle: "On your device",
  cookies:
    "<b>Cookies</b> keep you signed in, as a player or as an avatar. None is set until you give a name or use a sign-in link. They last up to {cookieDays, number} days from your last visit, or until you sign out. If you choose a language, another cookie holds it for {cookieDays, number} days, even if you sign out.",
  storage:
    "<b>Browser storage</b> holds whether you muted sounds or reactions, and which tips you have seen, until you clear it. Until you close the tab, it also holds the rolls that you saw, for checking the dice, and what you left open or dismissed.",

  choicesTitle: "What you can do",
  change: "<b>In your profile,</b> change your name, remove your picture, or sign out here or on your other devices.",
  erase:
    "<b>Erase yourself</b> there too, or as an avatar from the table’s menu. Your picture, tokens and links are deleted, and your names are replaced at every table and in every club, in past games and seasons too. Your moves and scores stay, under a random id, so that other people’s games still replay. Tables and clubs that you own lose their names, and stay open for the others.",
  notErased:
    "Erasing does not reach the operator’s backups, files that others downloaded, or imported leaderboard rows that were never merged into yours. A banned avatar leaves a hash of its key, so that the ban holds. Traces that nothing can look up may stay in the database’s files until their space is reused.",
});
