import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { listText } from "../../../messages/messages.ts";
import type { PlayerView } from "../../../protocol/view.ts";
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
  const yours = !!you && !tumbling && view.waitingFor.includes(you.id);
  const rematchAsked = controls.rematch.requestedGame.value !== null;
  const offerRematch = view.phase === "finished" && !!you && !rematchAsked;
  return (
    <div class="hud-actions">
      {/* The log tells of everyone else's moves, so this speaks up only for the player's own. */}
      <p class="sr-only" aria-live="polite">
        {yours && (view.phase === "rolling" ? "Your roll." : `Your turn to pick ${view.picksEach}.`)}
      </p>
      <p class="hud-prompt" data-terse={yours || offerRematch || undefined}>
        {promptOf(scene, you, choice, rematchAsked)}
      </p>
      {yours && choice && (
        <PickButtons key={view.round} choice={choice} count={view.picksEach ?? 0} controls={controls} />
      )}
      {yours && view.phase === "rolling" && (
        <RollButton die={view.die} opensAt={view.status.until ?? 0} now={now} onRoll={controls.roll} />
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
  if (tumbling) return "The die is cast…";
  if (view.phase === "finished") {
    if (!you) return "Seats open in a moment.";
    return rematchAsked ? "Rematch it is. The table is being cleared…" : "Once more?";
  }
  const aside = !you ? " You can join when this game ends." : you.out ? " You are out: stay for the rematch." : "";
  if (view.phase === "reveal") return `The die shows ${view.lastRoll?.value}.${aside}`;
  if (you && view.waitingFor.includes(you.id)) {
    if (view.phase === "rolling") return "Roll a rival's number to pass the peril on.";
    return view.picksEach === 1 ? "Pick a number." : `Pick ${view.picksEach} numbers.`;
  }
  const labels = shortLabels(view.players);
  const who = view.waitingFor.length > 1 ? "The others are" : `${labels.get(view.waitingFor[0] ?? "")} is`;
  if (view.phase === "rolling") return `${who} about to roll…${aside}`;
  if (!choice) return `${who} picking…${aside}`;
  return `${who} picking… ${choice.numbers.length ? `You have your eye on ${listText(choice.numbers)}.` : "You can choose ahead."}`;
}

function PickButtons({
  choice,
  count,
  controls,
}: {
  choice: Choice;
  count: number;
  controls: PlayerControls;
}): JSX.Element {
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
        Undo
      </button>
      <button type="button" class={numbers.length === 0 ? "primary" : undefined} onClick={controls.pick}>
        Pick for me
      </button>
      <button type="button" class="primary" ref={confirm} disabled={!complete} onClick={controls.pick}>
        Confirm {complete ? numbers.join(", ") : `(${numbers.length} of ${count})`}
      </button>
    </>
  );
}

interface RollProps {
  die: number | null;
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
      {open ? `Roll the d${die}` : `Roll in ${seconds}…`}
    </button>
  );
}

export function RematchButton({ game, controls }: { game: number; controls: PlayerControls }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) button.current?.focus();
  }, []);
  return (
    <button
      type="button"
      class="primary"
      ref={button}
      onClick={() => {
        controls.rematch.requestedGame.value = game;
      }}
    >
      Rematch
    </button>
  );
}
