import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

export function QrCode({ text }: { text: string }): JSX.Element | null {
  const [rows, setRows] = useState<boolean[][] | null>(null);
  useEffect(() => {
    import("uqr").then(
      ({ encode }) => setRows(encode(text, { border: 3 }).data),
      // The link beside it still works.
      () => {},
    );
  }, [text]);
  if (!rows) return null;
  const modules = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label="QR code of the invite link">
      <rect width="100%" height="100%" fill="#fff8e6" />
      <path d={modules.join("")} fill="#120c10" shape-rendering="crispEdges" />
    </svg>
  );
}
