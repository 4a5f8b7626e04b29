// How long things are kept. The privacy page states these, and the server acts on them.

/** For a player or a table that never played. */
export const UNUSED_DAYS = 30;
export const REPORT_DAYS = 90;
/** The longest that browsers allow. A cookie is renewed whenever a page asks who it is. */
export const COOKIE_DAYS = 400;
