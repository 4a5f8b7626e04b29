import { messages } from "../messages.ts";

/** Why the server ended a socket or a waiting request. */
export const disconnectRefusals = messages("disconnectRefusals", {
  signed_out: "You have been signed out on this device.",
  erased: "Your profile has been erased.",
});
