import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { hudText, turnText } from "../../../messages/en/table-page.ts";
import { isTurnOf } from "../../../protocol/permissions.ts";
import type { PlayerView, TableView } from "../../../protocol/view.ts";
import { useSecondsUntil } from "../countdown.ts";
import { shortLabels } from "../display/Name.tsx";
import type { Choice } from "../display/NumberBoard.tsx";
import type { Scene } from "../scene.ts";
import type { PlayerControls } from "./player-controls.ts";

interface Props {
  scene: Scene;
  you: PlayerView | undefined;
  now(): number;
  controls: PlayerControls;
}

export function GameActions({ scene, you, now, controls }: Props): JSX.Element {
  const { view, tumbling } = scene;
  const choice = controls.choice.value;
  const yours = !!you && !tumbling && isTurnOf(view, you.id);
  const rematchAsked = controls.rematch.requestedGame.value !== null;
  const offerRematch = view.phase === "finished" && !!you && !rematchAsked;
  return (
    <div class="hud-actions">
      {/* The log announces everyone else's moves, so this announces only the player's own turn. */}
      <p class="sr-only" aria-live="polite">
        {yours && (view.phase === "rolling" ? turnText.yourRoll() : turnText.yourPick({ count: view.picksEach ?? 0 }))}
      </p>
      <p class="hud-prompt" data-terse={yours || offerRematch || undefined}>
        {promptOf(scene, you, choice, rematchAsked)}
      </p>
      {yours && choice && (
        <PickButtons key={view.round} choice={choice} count={view.picksEach ?? 0} controls={controls} />
      )}
      {yours && view.phase === "rolling" && (
        <RollButton die={view.die ?? 0} opensAt={view.status.until ?? 0} now={now} onRoll={controls.roll} />
      )}
      {offerRematch && <RematchButton game={view.game + 1} controls={controls} />}
    </div>
  );
}

function promptOf(
  { view, tumbling }: Scene,
  you: PlayerView | undefined,
  choice: Choice | null,
  rematchAsked: boolean,
): string {
  if (tumbling) return turnText.tumbling();
  if (view.phase === "finished") {
    if (!you) return turnText.seatsOpenSoon();
    return rematchAsked ? turnText.rematchAsked() : turnText.rematchOffer();
  }
  if (you && isTurnOf(view, you.id)) {
    return view.phase === "rolling" ? turnText.rollPrompt() : turnText.pickPrompt({ count: view.picksEach ?? 0 });
  }
  return [progressText(view), adviceText(you, view.phase === "picking" ? choice : null)].join(" ").trimEnd();
}

function progressText({ phase, players, waitingFor, lastRoll }: TableView): string {
  if (phase === "reveal") return turnText.dieShows({ value: lastRoll?.value ?? "" });
  const name = shortLabels(players).get(waitingFor[0] ?? "") ?? "";
  return phase === "rolling"
    ? turnText.otherRolling({ name })
    : turnText.othersPicking({ name, count: waitingFor.length });
}

/** What someone who is not on turn can do meanwhile. */
function adviceText(you: PlayerView | undefined, choice: Choice | null): string {
  if (!you) return turnText.joinLater();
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
  const confirm = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (complete) confirm.current?.focus();
    else if (!document.activeElement?.matches(".number:enabled")) {
      document.querySelector<HTMLElement>(".number[tabindex='0']")?.focus();
    }
  }, [complete, numbers.length]);
  return (
    <>
      <button type="button" disabled={numbers.length === 0} onClick={() => choice.toggle(numbers.at(-1) ?? 0)}>
        {turnText.undo()}
      </button>
      <button type="button" class={numbers.length === 0 ? "primary" : undefined} onClick={controls.pick}>
        {turnText.pickForMe()}
      </button>
      <button type="button" class="primary" ref={confirm} disabled={!complete} onClick={controls.pick}>
        {complete
          ? turnText.confirm({ numbers: numbers.join(", ") })
          : turnText.confirmIncomplete({ chosen: numbers.length, count })}
      </button>
    </>
  );
}

interface RollProps {
  die: number;
  opensAt: number;
  now(): number;
  onRoll(): void;
}

function RollButton({ die, opensAt, now, onRoll }: RollProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const seconds = useSecondsUntil(opensAt, now);
  const open = seconds === 0;
  useEffect(() => {
    if (open) button.current?.focus();
  }, [open]);
  return (
    <button type="button" class="primary hud-roll" ref={button} disabled={!open} onClick={onRoll}>
      {open ? turnText.roll({ die }) : turnText.rollIn({ seconds })}
    </button>
  );
}

export function RematchButton({ game, controls }: { game: number; controls: PlayerControls }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) button.current?.focus();
  }, []);
  return (
    <button type="button" class="primary" ref={button} onClick={() => controls.rematch.request(game)}>
      {hudText.rematch()}
    </button>
  );
}
