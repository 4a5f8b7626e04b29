/** Each under its own name for itself, so that a reader can find theirs among words they do not know. */
export const LANGUAGE_NAMES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  "pt-BR": "Português",
  ja: "日本語",
};

export type RealLanguage = keyof typeof LANGUAGE_NAMES;

/** English with every letter changed, so that any text which bypassed the catalogue stands out. */
export const PSEUDO = "en-XA";

export type Language = RealLanguage | typeof PSEUDO;

export const REAL_LANGUAGES = Object.keys(LANGUAGE_NAMES) as RealLanguage[];

/** Holds the language that a visitor chose for the pages. */
export const LANGUAGE_COOKIE = "peril_language";

/** A tag that a later version added has no name here, and is shown as it is. */
export function languageName(tag: string): string {
  return LANGUAGE_NAMES[tag as RealLanguage] ?? tag;
}

/** The first of these tags that the game speaks, whatever its region: "pt-PT" is "pt-BR". Otherwise English. */
export function languageAmong(tags: (string | null | undefined)[]): Language {
  for (const tag of tags) {
    if (tag === PSEUDO) return PSEUDO;
    const spoken = tag && REAL_LANGUAGES.find((language) => withoutRegion(language) === withoutRegion(tag));
    if (spoken) return spoken;
  }
  return "en";
}

function withoutRegion(tag: string): string {
  return tag.toLowerCase().replace(/-.*/s, "");
}
