// The language that messages are written in just now. A page has only one, so its build uses web/page-language.ts.
import compile from "icu-minify/compile";
import type { CompiledMessage } from "icu-minify/format";
import { type Language, PSEUDO } from "./languages.ts";
import { pseudoMessage } from "./pseudo.ts";
import { TRANSLATIONS } from "./translations.ts";

let current: Language = "en";
const compiled = new Map<string, CompiledMessage>();

export function currentLanguage(): Language {
  return current;
}

/** Words every message that `write` asks for in this language. It must not be async: an `await` ends the effect. */
export function inLanguage<Result>(
  language: Language,
  write: () => Result extends Promise<unknown> ? never : Result,
): Result {
  const before = current;
  current = language;
  try {
    return write();
  } finally {
    current = before;
  }
}

/** A message in the current language, or in English if it has no translation. */
export function compiledMessage(group: string, key: string, english: string): CompiledMessage {
  const source = TRANSLATIONS[current]?.[group]?.[key] ?? english;
  const message = compiled.get(source) ?? compile(source);
  compiled.set(source, message);
  return current === PSEUDO && group ? pseudoMessage(message) : message;
}
