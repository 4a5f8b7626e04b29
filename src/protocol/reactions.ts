/** Programs send these names, so none is ever renamed. */
export const REACTIONS = ["laugh", "gasp", "cheer", "love", "skull", "luck"] as const;

export type ReactionKind = (typeof REACTIONS)[number];

/** A reaction as displays hear it. It has the sender's name, because a view does not list watchers. */
export interface Reaction {
  reaction: ReactionKind;
  playerId: string;
  name: string;
}
