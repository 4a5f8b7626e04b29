import { messages } from "../messages.ts";

export const artText = messages("artText", {
  hearts: "{max, plural, one {{lives} of # life} other {{lives} of # lives}}",
  qrCode: "QR code of the invite link",
});
