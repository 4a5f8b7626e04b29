import { MAX_PLAYERS } from "../../game/house-rules.ts";
import { tableDisplays } from "../../messages/en/inworld-displays.ts";
import { shortList } from "../../messages/messages.ts";
import type { TableView } from "../../protocol/view.ts";
import { labelsWithin } from "../wire/fit.ts";

/** In bytes. Names are cut to the first of these with which they all fit. */
const NAME_WIDTHS = [24, 16, 11];

/** The queue in order, on one line of at most so many bytes. Those whose names do not fit are counted. */
export function queueText({ queue }: TableView, bytes: number): string {
  if (queue.length === 0) return "";
  const first = queue.slice(0, MAX_PLAYERS);
  const namesByWidth = NAME_WIDTHS.map((width) => {
    const labels = labelsWithin(first, width);
    return first.map(({ id }) => labels.get(id) ?? "");
  });
  for (let named = first.length; named > 0; named--) {
    for (const names of namesByWidth) {
      const text = tableDisplays.queue({ names: shortList(names.slice(0, named)), more: queue.length - named });
      if (Buffer.byteLength(text) <= bytes) return text;
    }
  }
  return tableDisplays.queueLength({ count: queue.length });
}
