import { withFewAccents } from "../../messages/accents.ts";
import { madeUpTableNames as text } from "../../messages/en/made-up-names.ts";
import { AFTER_OWNER, NUMBERED_TABLES, TABLE_NAMES } from "../made-up-names.ts";

/** The blocks that Unicode keeps for right-to-left scripts. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * A table's name for this reader, with the marks that keep it in order in a `<bdi>`, a title or a sentence. A default
 * name is a left-to-right phrase even if its owner's name is not. The marks are never stored.
 */
export function tableLabel(stored: string): string {
  const name = withFewAccents(stored);
  if (name === TABLE_NAMES.practice) return text.practice();
  if (name === TABLE_NAMES.removed) return text.removed();
  const number = /\d+$/.exec(name)?.[0];
  if (number && name === NUMBERED_TABLES.night + number) return text.night({ number });
  if (number && name === NUMBERED_TABLES.club + number) return text.club({ number });
  if (!isDefaultTableName(name)) return isolated(name);
  const owner = name.slice(0, -AFTER_OWNER.length);
  return (RIGHT_TO_LEFT.test(owner) ? "\u200e" : "") + text.owners({ owner: isolated(owner) });
}

export function isDefaultTableName(name: string): boolean {
  return name.endsWith(AFTER_OWNER);
}

/** Keeps a right-to-left name from reordering the sentence around it, as `<bdi>` does in markup. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** `tableLabel` for a display that would draw its marks as boxes. */
export function tableNameText(stored: string): string {
  return tableLabel(stored).replace(/[\u200e\u2068\u2069]/g, "");
}
