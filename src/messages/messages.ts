import type { GetICUArgs } from "@schummar/icu-type-parser";
import format, { type FormatOptions, type FormatValues } from "icu-minify/format";
import { withFewAccents } from "./accents.ts";
import { compiledMessage, currentLanguage } from "./current-language.ts";
import type { Language } from "./languages.ts";

/** The pseudo-language takes its dates and lists from Greek, so that they hold no ASCII letter either. */
const LOCALES: Partial<Record<Language, string>> = { en: "en-GB", "en-XA": "el" };

type Item = string | number;

/** The values that an ICU message names. An array is written as a list: "Ann, Bob and Cy". */
type ValuesIn<Source extends string> = GetICUArgs<
  Source,
  { ICUArgument: Item | Item[]; ICUNumberArgument: number; ICUDateArgument: Date }
>;

type TagsIn<Source> = Source extends `${string}</${infer Tag}>${infer Rest}` ? Tag | TagsIn<Rest> : never;

/** A message with tags, such as <b>…</b>, takes a function for each and gives what a page can draw. */
type Message<Source extends string> = [TagsIn<Source>] extends [never]
  ? keyof ValuesIn<Source> extends never
    ? () => string
    : (values: ValuesIn<Source>) => string
  : <Element>(
      values: ValuesIn<Source> & Record<TagsIn<Source>, (children: (string | Element)[]) => Element>,
    ) => string | Element | (string | Element)[];

type Messages<Sources extends Record<string, string>> = { [Key in keyof Sources]: Message<Sources[Key]> };

/** Turns ICU messages into functions whose values the compiler checks. `group` is their name in each translation. */
export function messages<const Sources extends Record<string, string>>(
  group: string,
  sources: Sources,
): Messages<Sources> {
  const functions = Object.entries(sources).map(([key, source]) => [
    key,
    (values = {}) => format(compiledMessage(group, key, source), currentLocale(), formattable(values), { formatters }),
  ]);
  return Object.fromEntries(functions);
}

/** Messages that are English for everyone. */
export function untranslated<const Sources extends Record<string, string>>(sources: Sources): Messages<Sources> {
  return messages("", sources);
}

/** For `Intl`. */
export function currentLocale(): string {
  const language = currentLanguage();
  return LOCALES[language] ?? language;
}

/** "Ann", "Ann and Bob", "Ann, Bob and Cy". */
export function listText(items: readonly Item[]): string {
  return listFormat(currentLocale(), {}).format(items.map(String));
}

/** "1, 2, 3". */
export function shortList(items: readonly Item[]): string {
  return listFormat(currentLocale(), { style: "narrow" }).format(items.map(String));
}

/** "red, green or blue". */
export function eitherList(items: readonly Item[]): string {
  return listFormat(currentLocale(), { type: "disjunction" }).format(items.map(String));
}

/** Any text may be someone's name, so this is where every sentence loses its piles of accents. */
function formattable(values: Record<string, FormatValues[string] | Item[]>): FormatValues {
  return Object.fromEntries(
    Object.entries(values).map(([name, given]) => {
      const value = Array.isArray(given) ? listText(given) : given;
      return [name, typeof value === "string" ? withFewAccents(value) : value];
    }),
  );
}

/** Making an Intl formatter costs far more than using one. */
function cached<Args extends unknown[], Formatter>(make: (...args: Args) => Formatter): (...args: Args) => Formatter {
  const made = new Map<string, Formatter>();
  return (...args) => {
    const key = JSON.stringify(args);
    const formatter = made.get(key) ?? make(...args);
    made.set(key, formatter);
    return formatter;
  };
}

const listFormat = cached((locale: string, options: Intl.ListFormatOptions) => new Intl.ListFormat(locale, options));

const formatters: FormatOptions["formatters"] = {
  getNumberFormat: cached((...args) => new Intl.NumberFormat(...args)),
  getPluralRules: cached((...args) => new Intl.PluralRules(...args)),
  getDateTimeFormat: cached((...args) => new Intl.DateTimeFormat(...args)),
};
