import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { boardText } from "../../messages/en/board-page.ts";
import "./Ranking.css";

const PAGE_MS = 8000;

/** Which page to show, from 0. They turn by themselves, as nobody is there to scroll a board. */
export function usePage(pages: number): number {
  const [turned, setTurned] = useState(0);
  const count = Math.max(1, pages);
  useEffect(() => {
    const timer = setInterval(() => setTurned((page) => (page + 1) % count), PAGE_MS);
    return () => clearInterval(timer);
  }, [count]);
  return turned % count;
}

export function PageNumber({ page, pages }: { page: number; pages: number }): JSX.Element | null {
  if (pages <= 1) return null;
  return (
    <p class="wall-page">
      {boardText.page({ page: page + 1, pages, hidden: (text) => <span class="sr-only">{text}</span> })}
    </p>
  );
}
