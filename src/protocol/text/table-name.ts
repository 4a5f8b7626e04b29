import { defaultNames } from "../../messages/en/default-names.ts";

/** The blocks that Unicode keeps for right-to-left scripts. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const AFTER_OWNER = defaultNames.table({ owner: "" });

/**
 * A table's name, with the marks that keep it in order in a `<bdi>`, a title or a sentence. A default name is a
 * left-to-right phrase even if its owner's name is not. The marks are never stored, so older tables get them too.
 */
export function tableLabel(name: string): string {
  if (!RIGHT_TO_LEFT.test(name)) return name;
  if (!name.endsWith(AFTER_OWNER)) return `\u2068${name}\u2069`;
  return `\u200e\u2068${name.slice(0, -AFTER_OWNER.length)}\u2069${AFTER_OWNER}`;
}
