import { messages } from "../messages.ts";

export const signOutMessages = messages("signOutMessages", {
  title: "Signing out",
  others:
    "{others, plural, =0 {You are signed in only here.} one {You are also signed in on # other device.} other {You are also signed in on # other devices.}}",
  signOut: "Sign out",
  needsRecoveryLink: "To be this player here again, you will need your recovery link.",
  needsOtherDevice:
    "You have no recovery link. Unless another device is still signed in, you will lose this player, your tables, your clubs and your record for good.",
  forGood:
    "You have no recovery link and no other device, so you will lose this player, your tables, your clubs and your record for good. Make a recovery link first to keep them.",
  confirm: "Yes, sign out",
  confirmLoss: "Sign out anyway",
  stay: "Stay signed in",

  offerOthers: "Anyone who used the old link is still signed in as you.",
  signOutOthers: "Sign out other devices",
  othersSignedOut:
    "{count, plural, =0 {No other device was signed in.} one {# device was signed out.} other {# devices were signed out.}} Unused one-time links no longer work.",
});
