import { messages } from "../messages.ts";

/** Every page loads these at once, so a message that only some pages need belongs elsewhere. */
export const shellMessages = messages("shellMessages", {
  pageFailed: "Peril Dice did not finish loading. Check your connection.",
  tryAgain: "Try again",
  unreachable: "Can't reach the game. Check your connection and try again.",
  noCookies: "Your seat is kept by a cookie. Allow cookies for this site.",
  yourName: "Your name",
  nameMissing: "Type a name first. Any name will do.",
  copied: "Copied.",
  copyByHand: "Selected: copy it by hand.",
  hostMenu: "Host menu",
  hostMenuFailed: "The menu did not load. Reload the page.",
  profile: "Your profile",
  privacy: "Privacy",
  language: "Language",
  profileFailed: "Your profile did not load. Reload the page.",
});
