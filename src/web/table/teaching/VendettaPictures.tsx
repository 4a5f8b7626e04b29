import type { JSX } from "preact";
import { vendettaDetails as details, vendettaPictures as text } from "../../../messages/en/vendetta-teaching.ts";
import duel from "./duel.svg";
import find from "./find.svg";
import give from "./give.svg";
import haunt from "./haunt.svg";
import { type Picture, PictureList } from "./PictureList.tsx";

const PICTURES: Picture[] = [
  [give, text.giveTitle, text.give],
  [find, text.findTitle, text.find],
  [haunt, text.hauntTitle, text.haunt],
];

/** The duel asks nothing new of a player, so only the full rules tell of it. */
export function VendettaPictures({ full }: { full: boolean }): JSX.Element {
  if (!full) return <PictureList pictures={PICTURES} />;
  return (
    <PictureList
      pictures={[...PICTURES, [duel, text.duelTitle, text.duel]]}
      details={[details.give(), details.find(), details.haunt(), details.duel()]}
    />
  );
}
