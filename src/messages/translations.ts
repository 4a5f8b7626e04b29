import type { Language } from "./languages.ts";
import de from "./translations/de.json" with { type: "json" };
import es from "./translations/es.json" with { type: "json" };
import fr from "./translations/fr.json" with { type: "json" };
import ja from "./translations/ja.json" with { type: "json" };
import ptBR from "./translations/pt-BR.json" with { type: "json" };

/** ICU messages, by their group and their key in the English catalogue. */
export type Translation = Record<string, Record<string, string>>;

export const TRANSLATIONS: Partial<Record<Language, Translation>> = { de, es, fr, "pt-BR": ptBR, ja };
