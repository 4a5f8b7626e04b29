// The names that the server makes up. They are stored like any other, always in English, so never reword one.
// `tableLabel`, `playerLabel` and `clubLabel` show them in the reader's language.

export const PLAYER_NAMES = {
  erased: "Erased player",
  removed: "Unnamed player",
  hidden: "Hidden player",
  newcomer: "Newcomer",
};

export const TABLE_NAMES = { practice: "Practice table", removed: "Unnamed table" };

/** A number follows each. */
export const NUMBERED_TABLES = { night: "Table ", club: "Club table " };

export const AFTER_OWNER = "'s table";
export const REMOVED_CLUB = "Unnamed club";
export const UNNAMED_AVATAR = "Resident";
