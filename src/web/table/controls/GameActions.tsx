import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { hudText, turnText } from "../../../messages/en/table-page.ts";
import { shortList } from "../../../messages/messages.ts";
import { isTurnOf } from "../../../protocol/permissions.ts";
import type { PlayerView } from "../../../protocol/view.ts";
import type { TableClient } from "../../live/table-client.ts";
import type { Choice } from "../display/NumberBoard.tsx";
import { resultsShown } from "../ending/use-ending.ts";
import type { Scene } from "../scene.ts";
import { CommandButton } from "./CommandButton.tsx";
import type { PlayerControls } from "./player-controls.ts";
import { RollButton } from "./RollButton.tsx";
import { queuePrompt, SeatRequest } from "./SeatRequest.tsx";
import { awaited, rollPrompt, TurnAlert } from "./turn-prompts.tsx";

interface Props {
  scene: Scene;
  you: PlayerView | undefined;
  table: TableClient;
  controls: PlayerControls;
}

export function GameActions({ scene, you, table, controls }: Props): JSX.Element {
  const { view, tumbling } = scene;
  const choice = controls.choice.value;
  const yours = !!you && !tumbling && isTurnOf(view, you.id);
  const latest = table.view.value ?? view;
  // At instant pace the victory still shows when the lobby has opened, and the request has been carried out.
  const readied = latest.phase === "lobby" && latest.players.some(({ id, ready }) => ready && id === you?.id);
  const rematchAsked = controls.rematch.requestedGame.value !== null || readied;
  const offerRematch = view.phase === "finished" && !!you && !readied && !resultsShown.value;
  const prompt = you ? promptOf(scene, you, choice, rematchAsked) : queuePrompt(latest, table.youId.value);
  return (
    <div class="hud-actions">
      <TurnAlert view={view} yours={yours} toChoose={turnText.yourPick({ count: view.picksEach ?? 0 })} />
      <p class="hud-prompt">{prompt}</p>
      {yours && choice && (
        <PickButtons key={view.round} choice={choice} count={view.picksEach ?? 0} controls={controls} />
      )}
      {yours && view.phase === "rolling" && <RollButton view={view} now={table.now} controls={controls} />}
      {offerRematch && <RematchButton game={view.game + 1} controls={controls} />}
      {!you && <SeatRequest table={table} controls={controls} />}
    </div>
  );
}

function promptOf({ view, tumbling }: Scene, you: PlayerView, choice: Choice | null, rematchAsked: boolean): string {
  if (tumbling) return turnText.tumbling();
  if (view.phase === "finished") return rematchAsked ? turnText.rematchAsked() : turnText.rematchOffer();
  const picking = view.phase === "picking";
  if (isTurnOf(view, you.id))
    return picking ? turnText.pickPrompt({ count: view.picksEach ?? 0 }) : rollPrompt(view, true);
  const progress = picking ? turnText.othersPicking(awaited(view)) : rollPrompt(view, false);
  return [progress, adviceText(you, picking ? choice : null)].join(" ").trimEnd();
}

/** What someone who is not on turn can do meanwhile. */
function adviceText(you: PlayerView, choice: Choice | null): string {
  if (you.out) return turnText.out();
  if (!choice) return "";
  return choice.numbers.length > 0 ? turnText.chosenAhead({ numbers: choice.numbers }) : turnText.chooseAhead();
}

interface PickProps {
  choice: Choice;
  count: number;
  controls: PlayerControls;
}

function PickButtons({ choice, count, controls }: PickProps): JSX.Element {
  const { numbers } = choice;
  const complete = numbers.length === count;
  const busy = !!controls.pending("pick");
  const confirm = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (complete) confirm.current?.focus();
    else if (!document.activeElement?.matches(".number:enabled")) {
      document.querySelector<HTMLElement>(".number[tabindex='0']")?.focus();
    }
  }, [complete, numbers.length]);
  return (
    <>
      <button type="button" disabled={numbers.length === 0 || busy} onClick={() => choice.toggle(numbers.at(-1) ?? 0)}>
        {turnText.undo()}
      </button>
      <CommandButton class={numbers.length === 0 ? "primary" : undefined} busy={busy} onClick={controls.pick}>
        {turnText.pickForMe()}
      </CommandButton>
      <CommandButton class="primary" busy={busy} buttonRef={confirm} disabled={!complete} onClick={controls.pick}>
        {complete
          ? turnText.confirm({ numbers: shortList(numbers) })
          : turnText.confirmIncomplete({ chosen: numbers.length, count })}
      </CommandButton>
    </>
  );
}

export function RematchButton({ game, controls }: { game: number; controls: PlayerControls }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) button.current?.focus();
  }, []);
  return (
    <CommandButton
      class="primary"
      busy={controls.rematch.requestedGame.value === game}
      buttonRef={button}
      onClick={() => controls.rematch.request(game)}
    >
      {hudText.rematch()}
    </CommandButton>
  );
}
