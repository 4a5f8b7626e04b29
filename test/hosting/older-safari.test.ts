import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const ASSETS = new URL("../../dist/web/assets/", import.meta.url);

/** What iOS 16.0 lacks and cannot do without. The build rewrites some of these, and cannot supply the rest. */
const TOO_NEW = {
  css: {
    "a range in a media query": /@media[^{]*[<>=]/,
    nesting: /&/,
    "a colour function": /\b(color-mix|light-dark)\(|\b(rgb|hsl|oklch|oklab|lch|lab)\(from /,
    "an at-rule": /@(property|scope|starting-style)\b|@container[^{]*style\(/,
    "a line-height unit": /\dr?lh\b/,
    "a selector": /:(dir\(|user-(in)?valid|popover-open)/,
  },
  js: {
    "a lookbehind": /\(\?<[=!]/,
    "a static block": /\bstatic ?\{/,
    "a static method":
      /\b((Object|Map)\.groupBy|Array\.fromAsync|Promise\.(withResolvers|try)|AbortSignal\.any|URL\.(canParse|parse)|Response\.json|Iterator\.from|RegExp\.escape)\(/,
    "a method":
      /\.(union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf|isDisjointFrom|(is|to)WellFormed|checkVisibility|(show|hide|toggle)Popover)\(/,
    "an iterator's helper":
      /\.(keys|values|entries)\(\)\.(map|filter|find|some|every|reduce|flatMap|forEach|take|drop|toArray)\(/,
  },
};

test.each(Object.entries(TOO_NEW))("the built .%s files hold nothing that iOS 16.0 lacks", (ending, patterns) => {
  const names = readdirSync(ASSETS).filter((name) => name.endsWith(`.${ending}`));
  expect(names).not.toEqual([]);
  const found = names.flatMap((name) => {
    const text = readFileSync(new URL(name, ASSETS), "utf8");
    return Object.entries(patterns).flatMap(([what, pattern]) => (pattern.test(text) ? `${name}: ${what}` : []));
  });
  expect(found).toEqual([]);
});
