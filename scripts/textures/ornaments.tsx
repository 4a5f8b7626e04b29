import type { JSX } from "preact";
import { statusTitles } from "../../src/messages/en/captions.ts";
import { boardTitles } from "../../src/messages/en/inworld-furniture.ts";
import { StatusArt } from "../../src/web/art/StatusArt.tsx";

/** A gold line with a diamond in it, under a heading. */
export function Rule(): JSX.Element {
  return (
    <svg class="rule" viewBox="-100 -4 200 8" aria-hidden="true">
      <path d="M-100 0-8-.8V.8zM100 0 8-.8V.8zM0-3.5 5 0 0 3.5-5 0z" />
    </svg>
  );
}

/** The top of the half-round table, with its straight edge uppermost. */
export function Felt(): JSX.Element {
  return (
    <>
      <svg viewBox="-512 0 1024 512" aria-hidden="true">
        <circle r="452" stroke-width="3" />
        <circle r="442" />
        <circle r="372" stroke-width="3" stroke-dasharray="0 12" stroke-linecap="round" />
        <path id="motto" d="M-418 0A418 418 0 0 0 418 0" stroke="none" />
        <text>
          <textPath href="#motto" startOffset="50%">
            {boardTitles.motto()}
          </textPath>
        </text>
      </svg>
      <StatusArt kind="title" />
    </>
  );
}

/** The game's name on an arched sign, between two scrolls. */
export function Crest(): JSX.Element {
  const sign = "M-520 400V250q70 0 80-70Q0-50 440 180q10 70 80 70V400z";
  return (
    <svg class="crest" viewBox="-768 0 1536 400" aria-hidden="true">
      <Gilding />
      <radialGradient id="velvet" cy="0.8" r="0.7">
        <stop stop-color="#6b1622" />
        <stop offset="1" stop-color="#1c090d" />
      </radialGradient>
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`} fill="none" stroke="url(#gilding)" stroke-linecap="round">
          <path stroke-width="18" d="M520 290c50-70 140-40 130 30c-8 56-84 56-84 8c0-28 36-32 42-8" />
          <path stroke-width="14" d="M520 388H690c64 0 70-74 20-76c-30 0-36 36-10 40" />
          <path fill="url(#gilding)" stroke="none" d="M480 232c-10-50 20-90 66-100c4 50-20 86-66 100z" />
        </g>
      ))}
      <path d={sign} fill="url(#velvet)" stroke="url(#gilding)" stroke-width="18" stroke-linejoin="round" />
      <path d={sign} transform="translate(0 26) scale(.945 .885)" fill="none" stroke="#b98a45" stroke-width="3" />
      <path d="M0 6 36 62 0 118-36 62z" fill="#d8323f" stroke="url(#gilding)" stroke-width="10" />
      <text y="326" fill="url(#gilding)">
        {statusTitles.title()}
      </text>
    </svg>
  );
}

/** A candlestick with three lit candles. */
export function Candles(): JSX.Element {
  return (
    <svg viewBox="-160 0 320 400" aria-hidden="true">
      <Gilding />
      <radialGradient id="halo">
        <stop stop-color="#ffb04d" stop-opacity="0.55" />
        <stop offset="1" stop-color="#ff9a3d" stop-opacity="0" />
      </radialGradient>
      <path d="M-92 232c0 76 70 70 92 40c22 30 92 36 92-40" fill="none" stroke="#d49a3e" stroke-width="11" />
      <path d="M-7 196H7V300q20 14 2 32q0 40 52 52v12H-61V384q52-12 52-52q-18-18 2-32z" fill="url(#gilding)" />
      {["-92 40", "0 4", "92 40"].map((place) => (
        <g key={place} transform={`translate(${place})`}>
          <circle cy="62" r="60" fill="url(#halo)" />
          <path d="M-13 92q13 6 26-2V184H-13z" fill="#f3e6c8" />
          <path d="M5 94l8-4V184H5z" fill="#d9bd8a" />
          <path d="M-28 180H28q-6 20-28 20t-28-20z" fill="url(#gilding)" />
          <path d="M0 26c22 34 18 62 0 62s-22-28 0-62z" fill="#ff9a3d" />
          <path d="M0 48c12 20 10 38 0 38s-12-18 0-38z" fill="#fff3cf" />
        </g>
      ))}
    </svg>
  );
}

function Gilding(): JSX.Element {
  return (
    <linearGradient id="gilding" x2="0" y2="1">
      <stop stop-color="#fff0c0" />
      <stop offset="0.5" stop-color="#f2b84b" />
      <stop offset="1" stop-color="#a86a24" />
    </linearGradient>
  );
}
