import { withFewAccents } from "../../messages/accents.ts";
import { madeUpClubNames } from "../../messages/en/made-up-names.ts";
import { REMOVED_CLUB } from "../made-up-names.ts";

/** A club's stored name for this reader: the stand-in is in their language. */
export function clubLabel(stored: string): string {
  return stored === REMOVED_CLUB ? madeUpClubNames.removed() : withFewAccents(stored);
}
