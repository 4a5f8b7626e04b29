import { join } from "node:path";
import type { Plugin } from "vite";
import { compiledMessage, inLanguage } from "../../src/messages/current-language.ts";
import { documentMessages } from "../../src/messages/en/document.ts";
import type { Language } from "../../src/messages/languages.ts";
import { root } from "../checkout.js";
import { groupsIn } from "../messages/catalogue.ts";

/** Writes one language into the page, compiled, so that it carries no other and needs no ICU parser. */
export function oneLanguage(language: Language): Plugin {
  return {
    name: "one-language",
    enforce: "pre",
    resolveId: (id) => (id.endsWith("/current-language.ts") ? join(root, "src/web/page-language.ts") : undefined),
    transform: (code, id) =>
      id.includes("/src/messages/en/") ? inLanguage(language, () => compiled(code)) : undefined,
    transformIndexHtml: (html) => inLanguage(language, () => worded(html.replace('lang="en"', `lang="${language}"`))),
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const html = bundle["index.html"];
        if (html?.type !== "asset") return;
        this.emitFile({ type: "asset", fileName: `index.${language}.html`, source: html.source });
        delete bundle["index.html"];
      },
    },
  };
}

function compiled(code: string): string {
  const changes = groupsIn(code).flatMap(({ name, nameAt, messages }) => [
    // Nothing looks a group up in a page.
    ...(nameAt ? [{ ...nameAt, value: "" }] : []),
    ...messages.map(({ key, english, ...span }) => ({ ...span, value: compiledMessage(name, key, english) })),
  ]);
  return changes.reduceRight(
    (text, { start, end, value }) => text.slice(0, start) + JSON.stringify(value) + text.slice(end),
    code,
  );
}

function worded(html: string): string {
  return Object.entries(documentMessages).reduce((text, [key, message]) => text.replace(`%${key}%`, message), html);
}
