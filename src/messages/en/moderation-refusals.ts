import { messages } from "../messages.ts";

// Each key is a refusal's `reason`, which programs rely on: reword a message freely, but never rename its key.

export const moderationRefusals = messages("moderationRefusals", {
  // unauthenticated
  operator_only: "This is for the server's operator. Run peril-dice operator to get a link.",

  // banned
  banned_from_server: "The operator of this server has banned you. You can still watch.",

  // not_found
  table_closed: "The operator of this server has closed this table.",
  no_such_player: "There is no such player. They may have been erased.",
  no_such_report: "That report has already been dealt with.",
  no_picture_to_report: "That player has no picture now.",
  operator_link_invalid:
    "This link has been used, has expired or is cut short. Run peril-dice operator to get a new one.",

  // rate_limited
  reports_full: "The operator has too many reports waiting. Try again later, or tell a host.",
});
