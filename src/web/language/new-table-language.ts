import { currentLanguage } from "../../messages/current-language.ts";
import { PSEUDO, type RealLanguage } from "../../messages/languages.ts";

/** A table starts in the language of the page that opens it. The pseudo-language is for pages only. */
export function newTableLanguage(): RealLanguage {
  const language = currentLanguage();
  return language === PSEUDO ? "en" : language;
}
