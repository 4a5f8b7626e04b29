import type { JSX } from "preact";
import type { CommandOf } from "../../../game/commands.ts";
import { isDuel } from "../../../game/vendetta.ts";
import { targetText as text } from "../../../messages/en/vendetta-play.ts";
import { may } from "../../../protocol/permissions.ts";
import type { PlayerView, TableView } from "../../../protocol/view.ts";
import type { TableClient } from "../../live/table-client.ts";
import { randomToken } from "../../random.ts";
import { CommandButton } from "../controls/CommandButton.tsx";
import type { PlayerControls } from "../controls/player-controls.ts";
import { shortLabels } from "../display/Name.tsx";
import { Icon } from "./Icon.tsx";
import "./TargetButton.css";

interface Props {
  view: TableView;
  player: PlayerView;
  table: TableClient;
  controls: PlayerControls;
}

/** Lies over a player's card whenever the viewer may give to them, or vote to haunt them. */
export function TargetButton({ view, player: { id: targetId }, table, controls }: Props): JSX.Element | null {
  const youId = table.youId.value;
  const { game, round } = view;
  const name = shortLabels(view.players).get(targetId) ?? "";

  const give: CommandOf<"give"> = { type: "give", targetId, game, round };
  if (may(view, youId, give)) {
    const role = targetId === view.perilId ? "roller" : "rival";
    const sent = controls.pending("give");
    return (
      <CommandButton
        class="seat-target"
        aria-label={text.give({ role, name, count: view.picksEach ?? 0 })}
        data-passed-over={(sent && sent.targetId !== targetId) || undefined}
        busy={!!sent}
        onClick={() => controls.send({ ...give, nonce: randomToken() })}
      >
        <Icon name={role} />
      </CommandButton>
    );
  }

  const haunt: CommandOf<"haunt"> = { type: "haunt", targetId, game };
  // The rules take a vote in the duel, but it could never count.
  if (!may(view, youId, haunt) || isDuel({ seats: view.players })) return null;
  const sentId = controls.pending("haunt")?.targetId;
  // The view on show lags while a die tumbles, and a vote must not seem to have been lost meanwhile.
  const chosen = targetId === (sentId ?? table.view.value?.players.find(({ id }) => id === youId)?.vote);
  return (
    <CommandButton
      class="seat-target"
      aria-label={text.haunt({ name })}
      aria-pressed={chosen}
      busy={sentId === targetId}
      onClick={() => chosen || controls.send(haunt)}
    >
      <Icon name="ghost" />
    </CommandButton>
  );
}
