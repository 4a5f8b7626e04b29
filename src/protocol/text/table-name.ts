import { withFewAccents } from "../../messages/accents.ts";
import { defaultNames } from "../../messages/en/default-names.ts";

/** The blocks that Unicode keeps for right-to-left scripts. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const AFTER_OWNER = defaultNames.table({ owner: "" });

/**
 * A table's name, with the marks that keep it in order in a `<bdi>`, a title or a sentence. A default name is a
 * left-to-right phrase even if its owner's name is not. The marks are never stored, so older tables get them too.
 */
export function tableLabel(stored: string): string {
  const name = withFewAccents(stored);
  if (!RIGHT_TO_LEFT.test(name) || !isDefaultTableName(name)) return isolated(name);
  return `\u200e${isolated(name.slice(0, -AFTER_OWNER.length))}${AFTER_OWNER}`;
}

export function isDefaultTableName(name: string): boolean {
  return name.endsWith(AFTER_OWNER);
}

/** Keeps a right-to-left name from reordering the sentence around it, as `<bdi>` does in markup. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}
