import { displayText } from "../../../messages/en/table-display.ts";
import { statusText } from "../../../messages/en/vendetta-display.ts";
import type { TableView } from "../../../protocol/view.ts";

/** The roller's risk starts at 100% and falls with each gift to a rival, so until the last it is only a running figure. */
export function riskNoteIn({ phase }: TableView): typeof displayText.risk {
  return phase === "picking" ? statusText.riskSoFar : displayText.risk;
}
