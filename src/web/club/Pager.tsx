import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { clubText as text } from "../../messages/en/club-page.ts";

export interface Pages {
  /** Where the page to show begins. */
  offset: number;
  /** How many of its rows to draw. */
  most: number;
  /** Where each page turned to so far begins. Empty while only the first few rows show. */
  opened: number[];
  setOpened(offsets: number[]): void;
}

/** A long list shows its first `few` rows, then the whole of the server's page, then one page after another. */
export function usePages(few: number): Pages {
  const [opened, setOpened] = useState<number[]>([]);
  return { offset: opened.at(-1) ?? 0, most: opened.length > 0 ? Number.POSITIVE_INFINITY : few, opened, setOpened };
}

interface Props {
  pages: Pages;
  /** How many rows the page has. */
  count: number;
  next: number | null;
}

export function Pager({ pages: { offset, most, opened, setOpened }, count, next }: Props): JSX.Element | null {
  function turn(event: { currentTarget: HTMLElement }, offsets: number[]): void {
    setOpened(offsets);
    event.currentTarget.closest("section")?.scrollIntoView();
  }

  if (count > most) {
    return (
      <div class="club-pager">
        <button type="button" onClick={() => setOpened([0])}>
          {text.showMore()}
        </button>
      </div>
    );
  }
  if (offset === 0 && next === null) return null;
  // Pressed twice before the next page has come, it would otherwise be remembered twice.
  const onward = next === null || next === offset ? undefined : [...opened, next];
  return (
    <div class="club-pager">
      <button type="button" disabled={offset === 0} onClick={(event) => turn(event, opened.slice(0, -1))}>
        {text.previous()}
      </button>
      <button type="button" disabled={next === null} onClick={(event) => onward && turn(event, onward)}>
        {text.next()}
      </button>
    </div>
  );
}
