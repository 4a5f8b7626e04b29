import { encode } from "uqr";

/** A QR code as a picture. Each run of dark modules is one line, which keeps the file small. */
export function qrSvg(text: string): string {
  // Every mask gives a valid code, and scoring all eight takes ten times as long or more.
  const { data, size } = encode(text, { border: 3, maskPattern: 2 });
  const lines = data.flatMap((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map(({ 0: run, index }) => `M${index} ${y}.5h${run.length}`),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}">
<rect width="100%" height="100%" fill="#fff8e6"/>
<path d="${lines.join("")}" stroke="#120c10" shape-rendering="crispEdges"/>
</svg>`;
}
