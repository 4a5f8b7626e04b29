import { isPlaying } from "../../game/table.ts";
import { vendettaNotices } from "../../messages/en/inworld-vendetta.ts";
import type { AvatarPlayer } from "../../store/identity/avatars.ts";
import type { CallContext } from "../context.ts";
import { seatIn } from "../dialogs/screens/playing.ts";
import { hauntPath, randomRivalOf } from "../dialogs/screens/vendetta.ts";
import { showsAsGhost } from "../displays/vendetta-text.ts";
import { playerTouchedAt, touchedAt } from "../furniture/index.ts";
import type { Words } from "../languages.ts";
import type { InputOf } from "../wire/call.ts";
import { type Action, sending } from "./action.ts";

/** A seated player's touch on the furniture, if it means something else in Vendetta than in Classic. */
export function touchInVendetta(
  context: CallContext,
  player: AvatarPlayer,
  { id, part, face }: InputOf<"touch">,
): Action | undefined {
  const view = context.table.view();
  const { game, round } = view;
  const seat = seatIn(view, player.id);
  if (!seat) return undefined;
  const control = touchedAt(part, face, view);
  if (control === "number") return answerWith(vendettaNotices.notForPicking);
  if (!isPlaying(view) && control !== "pick_for_me") return undefined;

  const targetId = control === "pick_for_me" ? randomRivalOf(view, player.id) : playerTouchedAt(part, face, view);
  if (targetId === undefined) return control === "leaderboard" ? answerWith(vendettaNotices.feuds) : undefined;
  if (hauntPath(view, player.id)) return sending(context, player, { type: "haunt", targetId, game }, id);
  if (showsAsGhost(view, seat)) return answerWith(vendettaNotices.noHauntingInDuel);
  return sending(context, player, { type: "give", targetId, game, round }, id);
}

function answerWith(message: Words): Action {
  return { run: async () => ({ message }) };
}
