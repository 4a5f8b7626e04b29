import type { JSX } from "preact";
import type { HouseRules } from "../../../game/house-rules.ts";
import { pictureText as text } from "../../../messages/en/rules-pictures.ts";
import { useFetch } from "../../hooks/use-fetch.ts";
import hit from "./hit.svg";
import { type Picture, PictureList } from "./PictureList.tsx";
import pass from "./pass.svg";
import pick from "./pick.svg";

const CLASSIC: Picture[] = [
  [pick, text.pickTitle, text.pick],
  [pass, text.passTitle, text.pass],
  [hit, text.hitTitle, text.hit],
];

interface Props {
  mode: HouseRules["mode"];
  /** Asks for the rules in full. These are Classic's further paragraphs, and Vendetta brings its own. */
  details?: string[];
}

/** A mode's rules in three pictures. Vendetta's are downloaded only where they are shown. */
export function RulesPictures({ mode, details }: Props): JSX.Element {
  const classic = mode === "classic";
  const { data, error } = useFetch(classic ? null : () => import("./VendettaPictures.tsx"), []);
  if (classic) return <PictureList pictures={CLASSIC} details={details} />;
  return data ? <data.VendettaPictures full={!!details} /> : <p role="status">{error && text.failed()}</p>;
}
