import type { JSX } from "preact";
import { displayText } from "../../../messages/en/table-display.ts";
import type { Line } from "../../../protocol/text/announcements.ts";
import "./Log.css";

export function Log({ lines }: { lines: Line[] }): JSX.Element {
  return (
    <div class="log panel">
      <h2>{displayText.logHeading()}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="log-scroll" role="log" aria-live="polite" aria-label={displayText.log()} tabIndex={0}>
        <div>
          {lines.map(({ seq, text, tone }) => (
            <p key={seq} data-tone={tone}>
              {text}
            </p>
          ))}
        </div>
      </div>
    </div>
  );
}
