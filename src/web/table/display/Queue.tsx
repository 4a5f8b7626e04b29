import type { JSX } from "preact";
import { queueListText, seatText } from "../../../messages/en/table-display.ts";
import type { TableView } from "../../../protocol/view.ts";
import { Name } from "./Name.tsx";
import "./Queue.css";

/** Who waits for a seat in the next game, in order. Those who wait to be let in are only counted. */
export function Queue({ view, youId }: { view: TableView; youId?: string | null }): JSX.Element | null {
  if (view.queue.length === 0) return null;
  const queue = view.queue.filter(({ pending }) => !pending);
  const count = view.queue.length - queue.length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="queue" tabIndex={0}>
      {queue.length > 0 && <span>{queueListText.heading()}</span>}
      <ol aria-label={queueListText.label()}>
        {queue.map((person) => (
          <li key={person.id} data-player-id={person.id} aria-current={person.id === youId || undefined}>
            {person.id === youId && <b>{seatText.you()}</b>}
            <Name person={person} among={queue} />
          </li>
        ))}
      </ol>
      {count > 0 && <span>{queueListText.pending({ count })}</span>}
    </div>
  );
}
