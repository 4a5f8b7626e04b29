import { isHost, pendingIn } from "../../../game/seats.ts";
import { approvalDialogs, buttons, hints, personDialogs } from "../../../messages/en/inworld-dialogs.ts";
import { fitted } from "../../wire/fit.ts";
import { type Button, type Effect, menu, type Screen, type Viewer, when } from "./screen.ts";

const NAME_BYTES = 100;

/** For a host, while anyone waits to be let in. */
export function newcomersButton({ view, playerId }: Viewer): Button[] {
  return when(isHost(view, playerId) && pendingIn(view).length > 0, { label: buttons.newcomers(), go: ["newcomers"] });
}

/** Asks about whoever has waited longest. Each button's checksum covers their id, so a late press reaches nobody else. */
export function newcomerScreen(viewer: Viewer): Screen | undefined {
  const [first, ...others] = pendingIn(viewer.view);
  if (!first) return undefined;
  const { id: playerId, name } = viewer.newcomers.find(({ id }) => id === first.id) ?? first;
  const answer = (label: string, command: NonNullable<Effect["command"]>): Button => ({
    label,
    command,
    go: ["newcomers"],
  });
  return menu(viewer, approvalDialogs.question({ name: fitted(name, NAME_BYTES), others: others.length }), [
    answer(buttons.letIn(), { type: "admit", playerId }),
    answer(buttons.turnAway(), { type: "turn_away", playerId }),
    { ...answer(personDialogs.ban.button(), { type: "kick", playerId, ban: true }), hint: hints.banNewcomer() },
    ...when(others.length > 0, answer(buttons.turnAllAway(), { type: "turn_all_away" })),
    { label: buttons.close() },
  ]);
}
