import type { TableEvent } from "../../game/events.ts";
import type { Person } from "../../game/table.ts";
import { inLanguage } from "../../messages/current-language.ts";
import type { Language } from "../../messages/languages.ts";
import { announcer } from "../../protocol/text/announcements.ts";
import { cutTo } from "../wire/fit.ts";

/** Of 1,023. The rest is for the spaces that keep names from becoming links. */
const MOST_BYTES = 700;

interface ChatLine {
  /** The last that it tells of. */
  event: TableEvent;
  text: string | undefined;
}

/**
 * What the table says of these events. Gifts that came together share a line, with the haunting that they ended in.
 * Votes are left to the displays, since a ghost can change theirs without end.
 */
export function* chatLines(events: TableEvent[], people: Person[], language: Language): Generator<ChatLine> {
  const announce = announcer(people, cutTo(100));
  let gifts: ChatLine | undefined;
  for (const event of events) {
    const text = event.type === "voted" ? undefined : inLanguage(language, () => announce(event)?.text);
    const isGift = event.type === "gave" || event.type === "haunted" || event.type === "voted";
    const joined = [gifts?.text, text].filter(Boolean).join(" ");
    if (isGift && Buffer.byteLength(joined) <= MOST_BYTES) {
      gifts = { event, text: joined };
      continue;
    }
    if (gifts) yield gifts;
    gifts = isGift ? { event, text } : undefined;
    if (!isGift) yield { event, text };
  }
  if (gifts) yield gifts;
}
