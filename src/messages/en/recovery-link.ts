import { messages } from "../messages.ts";

export const recoveryLinkMessages = messages("recoveryLinkMessages", {
  section: "Recovery",
  title: "Recovery link",
  hint: "Clearing this browser's cookies would cost you your tables and clubs. Save a link that brings them back.",
  make: "Make a recovery link",
  saveNow: "Save it now, somewhere private: it is not shown again, and whoever has it can play and host as you.",
  field: "Your recovery link",
  download: "Download",
  fileText: "Open this link to sign in to Peril Dice again. Keep it private.\n\n{url}\n",
  exists: "You have made a recovery link. If it is lost, or someone else has seen it, replace it.",
  replace: "Replace my recovery link",
  replaceWarning: "The link that you saved before will stop working.",
  confirmReplace: "Yes, replace it",
  keep: "Keep it",
});

export const linkFieldMessages = messages("linkFieldMessages", {
  copy: "Copy",
  loopbackOnly: "The game is served to this computer only, so the link works only here.",
});
