import type { CompiledMessage } from "icu-minify/format";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const CHANGED = "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";
/** Select, plural and ordinal are 1 to 3. Numbers, dates and times follow. */
const LAST_KIND_WITH_BRANCHES = 3;

/** The same message with no ASCII letter left in its words. Its values and tags are untouched. */
export function pseudoMessage(message: CompiledMessage): CompiledMessage {
  return changedPart(message) as CompiledMessage;
}

function changedPart(part: unknown): unknown {
  if (typeof part === "string") return part.replace(/[a-z]/gi, (letter) => CHANGED.charAt(PLAIN.indexOf(letter)));
  return Array.isArray(part) ? part.map(changedNode) : part;
}

/** A node is words, `#`, `[value]`, `[value, kind, style]`, `[value, kind, branches]` or `[tag, ...children]`. */
function changedNode(node: unknown): unknown {
  if (!Array.isArray(node)) return changedPart(node);
  const [name, kind, branches] = node;
  if (!kind || typeof kind !== "number") return [name, ...node.slice(1).map(changedNode)];
  if (kind > LAST_KIND_WITH_BRANCHES) return node;
  return [name, kind, Object.fromEntries(Object.entries(branches).map(([key, part]) => [key, changedPart(part)]))];
}
