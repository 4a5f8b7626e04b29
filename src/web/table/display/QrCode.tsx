import type { JSX } from "preact";
import { artText } from "../../../messages/en/art.ts";
import { useFetch } from "../../hooks/use-fetch.ts";

export function QrCode({ text }: { text: string }): JSX.Element | null {
  // If the encoder fails to load, the link beside the code still works.
  const rows = useFetch(async () => (await import("uqr")).encode(text, { border: 3 }).data, [text]).data;
  if (!rows) return null;
  const modules = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label={artText.qrCode()}>
      <rect width="100%" height="100%" fill="#fff8e6" />
      <path d={modules.join("")} fill="#120c10" shape-rendering="crispEdges" />
    </svg>
  );
}
