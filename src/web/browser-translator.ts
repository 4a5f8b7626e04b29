/** Within one element: the text nodes that a translator took out, with their words, and what it put in. */
interface Translated {
  texts: Map<Text, string>;
  fonts: Element[];
}

/**
 * A browser's translator replaces text nodes with <font> elements, and Preact goes on writing to nodes that are no
 * longer in the page. This puts each back, emptied, beside its translation. When anything in that element next
 * changes, the translation is dropped and the browser translates it again.
 */
export function followBrowserTranslator(root: Element): void {
  const translated = new WeakMap<Node, Translated>();
  const isFont = (node: Node): node is Element => node.nodeName === "FONT";

  function keepTexts(parent: Node, records: MutationRecord[]): void {
    const kept: Translated = translated.get(parent) ?? { texts: new Map(), fonts: [] };
    translated.set(parent, kept);
    // Last first, so that each node's old neighbour is already back.
    for (const { addedNodes, removedNodes, nextSibling } of records.reverse()) {
      kept.fonts.push(...[...addedNodes].filter(isFont));
      for (const text of removedNodes) {
        if (!(text instanceof Text)) continue;
        // It may have been moved into its <font>.
        text.replaceWith(text.data);
        kept.texts.set(text, kept.texts.get(text) ?? text.data);
        text.data = "";
        parent.insertBefore(text, nextSibling?.parentNode === parent ? nextSibling : null);
      }
    }
  }

  function dropTranslation(parent: Node, records: MutationRecord[]): void {
    const { texts, fonts } = translated.get(parent) ?? { texts: new Map<Text, string>(), fonts: [] };
    translated.delete(parent);
    for (const font of fonts) font.remove();
    for (const [text, words] of texts) if (!records.some(({ target }) => target === text)) text.data = words;
    // "Show original" may put copies in the place of its <font> elements.
    for (const { addedNodes, removedNodes } of records) {
      if (![...removedNodes].some(isFont)) continue;
      for (const copy of [...addedNodes]) if (copy instanceof Text && !texts.has(copy)) copy.remove();
    }
  }

  const observer = new MutationObserver((records) => {
    const parentOf = ({ target }: MutationRecord): Node | null => (target instanceof Text ? target.parentNode : target);
    for (const parent of new Set(records.map(parentOf))) {
      if (!parent || isFont(parent)) continue;
      const own = records.filter((record) => parentOf(record) === parent);
      if (own.some(({ addedNodes }) => [...addedNodes].some(isFont))) keepTexts(parent, own);
      else if (translated.has(parent)) dropTranslation(parent, own);
    }
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}
