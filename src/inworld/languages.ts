import { inLanguage } from "../messages/current-language.ts";
import { type Language, languageAmong } from "../messages/languages.ts";
import type { Refusal } from "../protocol/refusal.ts";
import { messageOf } from "../protocol/text/reworded.ts";
import type { AvatarDetails } from "../store/identity/avatars.ts";
import type { LiveTable } from "../tables/live/live-table.ts";
import { type Call, shortKeyOf } from "./wire/call.ts";
import { type Order, tell } from "./wire/orders.ts";

/** A text that is written only once its reader, and so its language, is known. */
export type Words = () => string;

export type Reader = Pick<AvatarDetails, "key" | "language">;

/** What everyone sees and hears. */
export function tableLanguage(table: LiveTable): Language {
  return languageAmong([table.state.language]);
}

/** Their viewer's, or the table's if that is unknown. */
export function readerLanguage(table: LiveTable, { language }: Pick<Reader, "language">): Language {
  return language ? languageAmong([language]) : tableLanguage(table);
}

/** An avatar as this call reports them, whether or not they are a player. */
export function readerIn({ languages }: Call, key: string): Reader {
  return { key, language: languages.get(shortKeyOf(key)) ?? null };
}

export function tellReader(table: LiveTable, reader: Reader, words: Words): Order {
  return tell(reader.key, inLanguage(readerLanguage(table, reader), words));
}

export function wordsOf(refusal: Refusal): Words {
  return () => messageOf(refusal);
}
