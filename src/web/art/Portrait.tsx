import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pictureUrl } from "../../protocol/pictures.ts";
import "./art.css";

/** A path and its fill. The named fills are the portrait's own colours, defined in art.css. */
type Shape = [fill: "cloth" | "skin" | "hair" | "ink" | "gold" | "bone" | "metal" | "glow", d: string];

const disc = (x: number, y: number, r: number): string => `M${x} ${y - r}a${r} ${r} 0 1 0 .1 0z`;
const eyes = (r: number): string => disc(26, 34, r) + disc(38, 34, r);

const SHOULDERS: Shape = ["cloth", "M5 66q2-17 27-18 25 1 27 18z"];

const HUMAN_LAYERS: Shape[][][] = [
  [[["hair", "M18 24q-7 16-3 25h34q4-9-3-25z"]], []],
  [
    [
      ["bone", "M20 48l3 11 9-5 9 5 3-11z"],
      ["skin", "M18 30c0-20 28-20 28 0 1 29-29 29-28 0z"],
    ],
  ],
  [
    [
      ["hair", "M18 37l7 4 7-1 7 1 7-4q0 17-14 24-14-7-14-24z"],
      ["bone", "M28 45h8q-4 5-8 0z"],
    ], // beard
    [["ink", "M27 44q6 2 11-2-4 7-11 2z"]], // smirk
    [["hair", "M32 41q-4-3-12 1 4 7 12 2 8 5 12-2-8-4-12-1z"]], // moustache
    [["cloth", "M17 40l15-2 15 2q-3 11-15 18-12-7-15-18z"]], // scarf
    [["bone", "M25 42h14q-1 6-7 6t-7-6z"]], // grin
  ],
  [
    [
      ["bone", eyes(4)],
      ["ink", eyes(1)],
    ], // stare
    [
      ["ink", "M16 28l16 3 16-3q0 15-16 9-16 6-16-9z"],
      ["bone", "M21 31l10 4q-8 5-10-4M43 31l-10 4q8 5 10-4"],
    ], // mask
    [["ink", `${disc(38, 34, 4)}${disc(26, 34, 1.5)}M19 26l27 9`]], // eyepatch
  ],
  [
    [["cloth", "M32 3Q7 18 11 47l13 8Q8 32 32 21q24 11 8 34l13-8Q57 18 32 3z"]], // hood
    [
      ["cloth", "M6 27l15-6Q26-3 50 7l-10 3 4 11 14 6q-26 4-52 0z"],
      ["gold", "M22 18h21l1 5H20z"],
    ], // witch's hat
    [
      ["cloth", "M7 20q9 0 13-8 12-9 24 0 4 8 13 8-8 11-25 8Q15 31 7 20z"],
      ["bone", disc(32, 19, 4)],
    ], // tricorn
    [
      ["cloth", "M21 23L19 6h26l-2 17h9v4H12v-4z"],
      ["bone", "M20 18h24l-1 5H21z"],
    ], // top hat
    [
      ["cloth", "M18 27q-2-9-10-4 2-16 18-7l6-10 6 10q16-9 18 7-8-5-10 4z"],
      ["gold", disc(8, 26, 3) + disc(56, 26, 3) + disc(32, 6, 3)],
    ], // jester's cap
    [
      ["bone", "M20 24Q5 21 12 5q2 11 12 11h16q10 0 12-11 7 16-8 19z"],
      ["cloth", "M17 28c0-22 30-22 30 0z"],
    ], // horned helm
    [
      ["bone", "M36 20Q38 4 56 6q-3 12-20 14z"],
      ["cloth", "M11 26Q16 7 36 12q14 4 13 15-16-4-38-1z"],
    ], // plumed cap
  ],
];

const BOT_LAYERS: Shape[][][] = [
  [
    [["gold", "M30 22V13C14 18 16-2 32 8c16-10 18 10 2 5v9z"]], // winding key
    [["cloth", "M26 22L23 6h18l-3 16z"]], // chimney
    [["glow", `M32 22V9${disc(32, 9, 5)}`]], // lamp
    [["gold", disc(20, 17, 7) + disc(44, 17, 7)]], // alarm bells
    [["gold", "M20 22l-4-8 5-3 3 3 4-2V6h8v6l4 2 3-3 5 3-4 8z"]], // cog
  ],
  [[["gold", `M10 29h44v11H10z${disc(32, 60, 5)}`]]],
  [[["metal", "M15 19h34v32H15z"]], [["metal", disc(32, 35, 18)]], [["metal", "M13 27l8-9h22l8 9-7 25H20z"]]],
  [
    [
      ["ink", eyes(6)],
      ["glow", eyes(4.5)],
    ], // goggles
    [
      ["ink", "M19 28h26v10H19z"],
      ["glow", "M21 30h22v6H21z"],
    ], // visor
    [
      ["ink", disc(32, 31, 9)],
      ["glow", disc(32, 31, 7)],
      ["ink", disc(32, 31, 2)],
    ], // single lens
    [["glow", "M19 27l11 4v7H19zM45 27l-11 4v7h11z"]], // glare
  ],
  [[["bone", "M24 43h16v5H24zm4 0v5m4-5v5m4-5v5"]]],
];

interface PortraitProps {
  id: string;
  bot: boolean;
  /** The id of an upload or of a Second Life profile picture. */
  picture?: string | null | undefined;
}

/** A player's own picture, or a drawn face if they have none or it will not load. */
export function Portrait({ id, bot, picture }: PortraitProps): JSX.Element {
  const [failed, setFailed] = useState<string>();
  if (!picture || picture === failed) return <DrawnFace id={id} bot={bot} />;
  // Second Life's are 4:3, and the face is in the middle.
  const style = { objectFit: "cover" };
  return (
    <img
      class="art-portrait"
      src={pictureUrl(picture)}
      referrerpolicy="no-referrer"
      alt=""
      style={style}
      onError={() => setFailed(picture)}
    />
  );
}

/**
 * A face drawn from an id, one choice from each layer. The layers' lengths are coprime, so ids that
 * differ by one in their last character, as bots' do, differ in every feature.
 */
function DrawnFace({ id, bot }: PortraitProps): JSX.Element {
  let hash = 0;
  for (const character of id) hash = (hash * 31 + character.charCodeAt(0)) % 999983;
  const shapes = (bot ? BOT_LAYERS : HUMAN_LAYERS).flatMap((layer) => layer[hash % layer.length] ?? []);
  return (
    <svg
      class="art-portrait"
      viewBox="0 0 64 64"
      aria-hidden="true"
      style={{ "--hue": (hash * 137) % 360, "--tone": (hash % 11) / 10 }}
    >
      {[SHOULDERS, ...shapes].map(([fill, d]) => (
        <path key={d} d={d} style={{ fill: `var(--${fill})` }} />
      ))}
    </svg>
  );
}
