import type { JSX } from "preact";
import { shellMessages } from "../../messages/en/shell.ts";

/** It opens a new tab, so that a seated player stays at their table. */
export function PrivacyLink(): JSX.Element {
  return (
    <a href="privacy" target="_blank" rel="noopener">
      {shellMessages.privacy()}
    </a>
  );
}
