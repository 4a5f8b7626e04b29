import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isGhost } from "../../../game/vendetta.ts";
import { turnText } from "../../../messages/en/table-page.ts";
import { giveText as text } from "../../../messages/en/vendetta-play.ts";
import { isTurnOf } from "../../../protocol/permissions.ts";
import type { PlayerView, TableView } from "../../../protocol/view.ts";
import type { TableClient } from "../../live/table-client.ts";
import { tags } from "../../tags.tsx";
import type { PlayerControls } from "../controls/player-controls.ts";
import { RollButton } from "../controls/RollButton.tsx";
import { awaited, rollPrompt, TurnAlert } from "../controls/turn-prompts.tsx";
import { shortLabels } from "../display/Name.tsx";
import type { Scene } from "../scene.ts";
import { GhostActions } from "./GhostActions.tsx";
import { giftsOn, isDuelOn } from "./gifts.ts";
import { Icon } from "./Icon.tsx";
import "./VendettaActions.css";

interface Props {
  scene: Scene;
  you: PlayerView;
  table: TableClient;
  controls: PlayerControls;
}

/** A seated player's part of the HUD while a game is under way. The gift itself is made on the cards. */
export function VendettaActions({ scene, you, table, controls }: Props): JSX.Element {
  const { view, tumbling } = scene;
  if (isGhost(you)) return <GhostActions view={view} you={you} controls={controls} />;
  const yours = !tumbling && isTurnOf(view, you.id);
  const rolling = view.phase === "rolling";
  return (
    <div class="hud-actions hud-vendetta">
      <TurnAlert view={view} yours={yours} toChoose={text.yourGift({ count: view.picksEach ?? 0 })} />
      {yours && !rolling ? (
        <GivePrompt key={view.round} view={view} you={you} controls={controls} />
      ) : (
        <p class="hud-prompt">{promptOf(scene, yours)}</p>
      )}
      {!yours && <Received view={view} you={you} />}
      {yours && rolling && <RollButton view={view} now={table.now} controls={controls} />}
    </div>
  );
}

export function heldText(numbers: number[]): string {
  return text.held({ count: numbers.length });
}

function promptOf({ view, tumbling }: Scene, yours: boolean): string {
  if (tumbling) return turnText.tumbling();
  if (view.phase === "picking") return text.othersGiving(awaited(view));
  if (view.phase === "rolling" && isDuelOn(view))
    return yours ? text.yourDuelRoll() : text.otherDuelRoll(awaited(view));
  return rollPrompt(view, yours);
}

interface PlayerProps {
  view: TableView;
  you: PlayerView;
}

/** Says what each kind of card would do, beside the sign that it wears. */
function GivePrompt({ view, you, controls }: PlayerProps & { controls: PlayerControls }): JSX.Element {
  useEffect(() => {
    if (document.activeElement === document.body) document.querySelector<HTMLElement>(".seat-target")?.focus();
  }, []);
  const nameOf = (id: string | null): string => shortLabels(view.players).get(id ?? "") ?? "";
  const count = view.picksEach ?? 0;
  const sent = controls.pending("give");
  if (sent) return <p class="hud-prompt">{text.sending({ name: nameOf(sent.targetId) })}</p>;
  const inPeril = view.perilId === you.id;
  return (
    <div class="hud-prompt give-prompt">
      <p>{text.prompt({ count })}</p>
      <p>
        <Icon name="rival" /> {inPeril ? text.toWayOut({ ...tags, count }) : text.toRival(tags)}
      </p>
      {!inPeril && (
        <p>
          <Icon name="roller" /> {text.toRoller({ ...tags, name: nameOf(view.perilId), count })}
        </p>
      )}
    </div>
  );
}

/** Who has it in for the viewer in this round. */
function Received({ view, you }: PlayerProps): JSX.Element | null {
  const names = giftsOn(view)
    .filter(({ targetId }) => targetId === you.id)
    .map(({ giverId }) => (giverId ? (shortLabels(view.players).get(giverId) ?? "") : text.ghosts()));
  if (names.length === 0) return null;
  const [first = ""] = names;
  return (
    <p class="hud-prompt hud-received">
      {names.length > 2 ? text.aimedByMany({ name: first, count: names.length - 1 }) : text.aimedBy({ names })}
    </p>
  );
}
