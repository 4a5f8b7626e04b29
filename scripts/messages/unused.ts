/**
 * The English messages that no source reads, each as `group.key`. A group is named after its export. Where a group is
 * handed on whole or indexed, as refusals are by their reason, a key counts as read if any source has that word.
 */
export function unusedMessages(english: Record<string, object>, sources: string[]): string[] {
  const words = new Set(sources.join("\n").match(/\w+/g));
  return Object.entries(english).flatMap(([group, messages]) => {
    const reads = sources.flatMap((source) => readsOf(group, source));
    const isRead = (key: string): boolean => reads.includes(key) || (reads.includes(undefined) && words.has(key));
    return Object.keys(messages).flatMap((key) => (isRead(key) ? [] : [`${group}.${key}`]));
  });
}

/** The key after each mention of a group, or `undefined` where none follows. */
function readsOf(group: string, source: string): (string | undefined)[] {
  const [exported, nested] = group.split(".");
  const imported = new RegExp(`^import \\{[^}]*\\b${exported}(?: as (\\w+))?\\b[^}]*\\} from ".*/en/.*";`, "m").exec(
    source,
  );
  if (!imported) return [];
  const mention = new RegExp(`(?<![\\w"/-]|\\w\\.)${imported[1] ?? exported}\\b(?![:=])(?:\\.(\\w+))?`, "g");
  return [...source.replace(imported[0], "").matchAll(mention)].map(([, key]) => (nested ? undefined : key));
}
