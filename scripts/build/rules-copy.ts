import type { Plugin } from "vite";

const MARK = "?copy";
/** Code that runs much of the rules, and that a Classic table's first load does not hold. */
const LOADED_LATER = /\/src\/(records\/(?!witness\/witnessed-game)|web\/table\/vendetta\/(?!lazy))/;
const RULES = /\/src\/(game\/[\w-]+|protocol\/view)\.ts$/;

/**
 * A module goes whole into one chunk, with every export that any page uses. The first load would so carry the half of
 * the rules that only a replay, the dice check or Vendetta runs. Those get a copy of their own, and each copy is then
 * cut down to what its importers use. The rules hold no state, so two copies cannot disagree.
 */
export const rulesCopy: Plugin = {
  name: "rules-copy",
  apply: "build",
  enforce: "pre",
  async resolveId(source, importer = "") {
    if (!isRulesCopy(importer) && !LOADED_LATER.test(importer)) return undefined;
    const resolved = await this.resolve(source, importer);
    return resolved && RULES.test(resolved.id) ? resolved.id + MARK : resolved;
  },
};

export function isRulesCopy(id: string): boolean {
  return id.endsWith(MARK);
}
