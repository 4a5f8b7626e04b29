import { messages } from "../messages.ts";

/** The page that a sign-in link opens. */
export const claimMessages = messages("claimMessages", {
  documentTitle: "Sign in · Peril Dice",
  checking: "Checking your link…",
  notNow: "Not now",

  signInAs: "<small>Sign in to Peril Dice as</small> <bdi>{name}</bdi>",
  signInHint: "Their seats, tables and record will be yours here. Go on only if this is your own link.",
  signIn: "Sign in",
  switchWarning:
    "This browser is already another player, <bdi>{name}</bdi>, who will be signed out. To keep that player's tables and record, first make a recovery link in their profile.",
  switchPlayer: "Switch player",
  signedInAs: "<small>You are signed in as</small> <bdi>{name}</bdi>",
  myTables: "Go to my tables",
  myGame: "Go to my game",

  playAsAvatar: "<small>Play as your avatar</small> <bdi>{name}</bdi>",
  onlyAtTable: "This counts only at <bdi>{table}</bdi> ({code}).",
  onlyAtClub: "This counts only at <bdi>{club}</bdi>, its tables and its nights.",
  elsewhere: "Everywhere else you are still <bdi>{name}</bdi>.",
  openHostMenu: "Open the host menu",
  openSeat: "Open my seat",

  unchecked: "The link could not be checked",
  broken: "This link does not work",
  secretMissing: "Its end is missing. Copy the whole link, with the part after the #.",
  back: "Back to Peril Dice",
});
