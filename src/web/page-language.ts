// Takes the place of messages/current-language.ts in a page, whose build has compiled its one language into it.
import type { CompiledMessage } from "icu-minify/format";
import type { Language } from "../messages/languages.ts";

export function currentLanguage(): Language {
  return document.documentElement.lang as Language;
}

export function compiledMessage(_group: string, _key: string, compiled: CompiledMessage): CompiledMessage {
  return compiled;
}
