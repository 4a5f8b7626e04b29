import { messages, untranslated } from "../messages.ts";

// Each key is a refusal's `reason`, which programs rely on: reword a message freely, but never rename its key.

export const serverRefusals = messages("serverRefusals", {
  // invalid
  not_json: "That could not be read: send it as JSON.",
  unreadable_request: "That request could not be read. {detail}",
  not_a_socket: "Open this address as a WebSocket.",
  own_address_unknown: "The server cannot tell its own address. Start it with --public-url.",
  picture_wrong_format: "A picture must be a JPEG, PNG or WebP file.",
  picture_damaged: "That picture is damaged or cut short. Save it again, or choose another.",
  picture_too_many_pixels: "That picture is {width}×{height} pixels. The limit is {limit}×{limit}.",

  // unauthenticated
  no_identity: "Give your name first, so the table knows who you are.",
  avatar_at_other_table: "That token is an avatar's, and works only at table {table}.",

  // forbidden_origin
  other_site: "Another site cannot act for you. Open the game at its own address.",

  // not_found
  no_such_address: "There is nothing at that address.",
  no_such_table: "There is no table with that code. Check it and try again.",
  no_such_game: "That game has not been played at this table.",
  no_such_picture: "There is no such picture. It may have been replaced.",
  link_spent: "This link has already been used, and it works only once. Make a new one where you got this one.",
  link_expired: "This link has expired: it lasts {minutes} minutes. Make a new one where you got this one.",
  link_unknown: "This link is not known here. It may be old, cut short, or replaced by a newer recovery link.",

  // game_in_progress
  game_not_ended: "That game is still being played. Ask when it ends.",

  // too_large
  body_too_large: "That is too large to send. The limit is {size, number} {unit, select, MB {MB} other {KB}}.",

  // rate_limited
  too_many_commands: "That is too fast. Wait a moment.",
  too_many_frames: "That is too fast. Wait a moment.",
  too_many_sockets: "Your network has too many connections open. Close some and try again.",
  too_many_waiting: "Your network has too many requests waiting. Close some and try again.",
  too_many_new_players: "Too many new players have come from your network. Wait a minute.",
  too_many_new_tables: "Too many new tables have come from your network. Wait a minute.",
  too_many_wrong_codes: "Too many wrong table codes have come from your network. Wait a minute.",
  too_many_wrong_links: "Too many wrong sign-in links have come from your network. Wait a minute.",
  too_many_imports: "Too many imports have come from your network. Wait a minute.",
  too_many_exports: "Too many exports have come from your network. Wait a minute.",
  too_many_picture_uploads: "Too many new pictures have come from your network. Wait a minute.",
  too_many_picture_downloads: "Too many requests for pictures have come from your network. Wait a minute.",
  too_many_kit_downloads: "That is a lot of downloads. Wait a moment.",
  too_many_reports: "Too many reports have come from your network. Wait a few minutes.",
  too_many_requests: "Too many requests have come from your network. Wait a minute.",
  too_many_inworld_calls: "This table is calling the server too often. Wait a minute.",
  too_much_stored: "Your network has stored too much on this server for now. Wait a few minutes.",
  too_much_played: "Your games have stored too much on this server for now. Wait a minute.",

  // unavailable
  cannot_save: "The server cannot save anything just now. Try again in a moment.",
});

export const socketCloseReasons = untranslated({
  restarting: "The server is restarting.",
});
