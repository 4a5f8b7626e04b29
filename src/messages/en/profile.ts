import { messages } from "../messages.ts";

export const profileMessages = messages("profileMessages", {
  close: "Close",

  choosePicture: "Choose a picture",
  removePicture: "Remove picture",
  pictureHint: "Other players will see it.",
  pictureSaved: "Picture saved.",
  pictureRemoved: "Picture removed.",
  pictureUnreadable: "That file could not be read as a picture. Choose a JPEG, PNG or WebP.",

  saveName: "Save name",
  nameSaved: "Name saved.",

  avatar: "Your avatar",
  avatarTitle: "Here you are <bdi>{name}</bdi>",
  avatarHint:
    "That is your avatar, and its name comes from in-world. It keeps its seat if you stop here. To come back, or to use another device, touch the table for a new link.",
  backToPlayer: "Go back to being <bdi>{name}</bdi>",
  signOut: "Sign my avatar out",
});

export const deviceLinkMessages = messages("deviceLinkMessages", {
  title: "Another device",
  hint: "Take your seat, tables and record to another phone or computer.",
  make: "Move to another device",
  makeAnother: "Make another link",
  qrCode: "QR code of the one-time link",
  scan: "Scan it with the other device. It works once, within {minutes, plural, one {# minute} other {# minutes}}. Whoever opens it plays as you.",
  field: "One-time link",
  expired: "That link has expired.",
});

export const myGamesMessages = messages("myGamesMessages", {
  title: "Your games",
  loading: "Counting…",
  none: "Finish a game, and it will be counted here.",
  games: "<b>{games, number}</b> {games, plural, one {game} other {games}}",
  wins: "<b>{wins, number}</b> {wins, plural, one {win} other {wins}}",
  recentTables: "Recent tables",
  atTable: "Won {wins, number} of {games, number} · {day, date, ::yMMMd}",
});

export const erasureMessages = messages("erasureMessages", {
  title: "Erase your data",
  hint: "Take your names and pictures out of every table and club, past games included.",
  avatarHint:
    "Take your avatar's names, key and picture out of this table, and its club if it has one, past games included.",
  ask: "Erase me…",
  warning:
    "This cannot be undone. You leave any game that you are in, and your devices and links are signed out. Tables and clubs that you own stay open for the others, without their names, and you can never host them again.",
  confirm: "Yes, erase me for good",
  keep: "No, keep my profile",
});

export const erasureRefusals = messages("erasureRefusals", {
  not_an_avatar: "You are not signed in as an avatar at this table, so nobody was erased.",
});
