import type { ReactionKind } from "../../../protocol/reactions.ts";
import cheer from "./art/cheer.svg";
import gasp from "./art/gasp.svg";
import laugh from "./art/laugh.svg";
import love from "./art/love.svg";
import luck from "./art/luck.svg";
import skull from "./art/skull.svg";

export const REACTION_ART: Record<ReactionKind, string> = { laugh, gasp, cheer, love, skull, luck };
