import compile from "icu-minify/compile";
import type { Translation } from "../../src/messages/translations.ts";

/** What a compiled message does with a value, by icu-minify's number for it. */
const USES = ["text", "select", "plural", "plural", "number", "date", "time"] as const;
const PLURAL_BRANCH = /^(=\d+|zero|one|two|few|many|other)$/;

interface Shape {
  /** Each value's uses: those above, "tag", and "select KEY" for each of a select's branches. */
  uses: Map<string, Set<string>>;
  shown: Set<string>;
}

/** Every message that a translation lacks, has to spare or gets wrong, each as `group.key: fault`. */
export function translationFaults(english: Translation, translation: Translation): string[] {
  const [wanted, found] = [flat(english), flat(translation)];
  const spare = [...found.keys()].filter((id) => !wanted.has(id)).map((id) => `${id}: English has no such message`);
  const wrong = [...wanted].flatMap(([id, source]) =>
    faultsOf(source, found.get(id)).map((fault) => `${id}: ${fault}`),
  );
  return [...wrong, ...spare];
}

function flat(translation: Translation): Map<string, string> {
  return new Map(
    Object.entries(translation).flatMap(([group, messages]) =>
      Object.entries(messages).map(([key, source]) => [`${group}.${key}`, source]),
    ),
  );
}

function faultsOf(english: string, translated: string | undefined): string[] {
  if (!translated) return ["missing"];
  // ICU takes the text after such an apostrophe as it stands, so "l'{name}" would show its braces.
  if (/\p{L}'[{<#]/u.test(translated)) return ["write ’ for an apostrophe, not '"];
  try {
    return differences(shapeOf(english), shapeOf(translated));
  } catch (error) {
    return [`malformed: ${(error as Error).message}`];
  }
}

function differences(wanted: Shape, found: Shape): string[] {
  const lost = [...wanted.shown].filter((name) => !found.shown.has(name)).map((name) => `${name} is never shown`);
  const misused = [...found.uses].flatMap(([name, uses]) => {
    const given = wanted.uses.get(name);
    if (!given) return [`English has no ${name}`];
    return [...uses].filter((use) => !allows(given, use)).map((use) => `${name} cannot be used as ${use}`);
  });
  const merged = [...wanted.uses].flatMap(([name, uses]) =>
    [...uses]
      .filter((use) => use.startsWith("select ") && !found.uses.get(name)?.has(use))
      .map((use) => `${name} lacks ${use}`),
  );
  return [...lost, ...misused, ...merged];
}

/** Only a value that English counts with is sure to be a number. */
function allows(given: Set<string>, use: string): boolean {
  const counted = given.has("plural") || given.has("number");
  return given.has(use) || (counted && ["plural", "number"].includes(use)) || (given.has("plural") && use === "text");
}

function shapeOf(source: string): Shape {
  const shape: Shape = { uses: new Map(), shown: new Set() };
  const note = (name: string, use: string): void => {
    shape.uses.set(name, (shape.uses.get(name) ?? new Set<string>()).add(use));
    if (!/^(select|plural)/.test(use)) shape.shown.add(name);
  };
  /** A node is words, 0 for `#`, `[value]`, `[value, use, style]`, `[value, use, branches]` or `[tag, ...children]`. */
  const read = (nodes: unknown, counted: string): void => {
    for (const node of Array.isArray(nodes) ? nodes : []) {
      if (node === 0) shape.shown.add(counted);
      if (Array.isArray(node)) readNode(node, counted);
    }
  };
  const readNode = ([name, ...rest]: [string, ...unknown[]] | unknown[], counted: string): void => {
    const [kind = 0, branches] = rest;
    const use = typeof kind === "number" && (kind > 0 || rest.length === 0) ? (USES[kind] ?? "text") : "tag";
    note(String(name), use);
    if (use === "tag") read(rest, counted);
    if (use !== "select" && use !== "plural") return;
    for (const [key, branch] of Object.entries(branches as object)) {
      if (use === "select") note(String(name), `select ${key}`);
      else if (!PLURAL_BRANCH.test(key)) throw new Error(`"${key}" is no plural form`);
      read(branch === 0 ? [0] : branch, use === "plural" ? String(name) : counted);
    }
  };
  read(compile(source), "");
  return shape;
}
