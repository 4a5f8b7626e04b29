import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import "./Offline.css";

/** Longer than a reload takes. */
const GRACE_MS = 2500;

/** Lies over the portrait of a player who has been disconnected for a moment. */
export function Offline(): JSX.Element | null {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), GRACE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;
  return (
    <span class="offline" role="img" aria-label="Disconnected" title="Disconnected">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M2 9a15 15 0 0 1 20 0M5.5 13a10 10 0 0 1 13 0M9 16.5a5 5 0 0 1 6 0M12 20h.01M4 3l16 18" />
      </svg>
    </span>
  );
}
