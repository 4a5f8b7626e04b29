import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { pickPromptMessages as text } from "../../messages/en/host-menu.ts";
import "./PickPrompt.css";

interface Props {
  die: number;
  count: number;
  initial?: number[];
  /** Who else holds this number, if anyone. */
  rivalOn?(number: number): string | undefined;
  /** What the button says. */
  action: string;
  onPicked(numbers: number[]): void;
}

export function PickPrompt({ die, count, initial = [], rivalOn, action, onPicked }: Props): JSX.Element {
  const prompt = useRef<HTMLFieldSetElement>(null);
  useEffect(() => void prompt.current?.scrollIntoView({ block: "nearest" }), []);
  const [tapped, setTapped] = useState(initial);
  // Play goes on behind the menu, and a rival may claim a number that was chosen here.
  const chosen = tapped.filter((number) => !rivalOn?.(number));
  const toggle = (number: number): void =>
    setTapped(chosen.includes(number) ? chosen.filter((other) => other !== number) : [...chosen, number].slice(-count));

  return (
    <fieldset class="host-pick" ref={prompt}>
      <legend>{text.legend({ count, die })}</legend>
      <div>
        {Array.from({ length: die }, (_, index) => index + 1).map((number) => {
          const rival = rivalOn?.(number);
          return (
            <button
              key={number}
              type="button"
              aria-label={rival && text.heldBy({ number, name: rival })}
              aria-pressed={chosen.includes(number)}
              disabled={!!rival}
              onClick={() => toggle(number)}
            >
              {number}
            </button>
          );
        })}
      </div>
      <button
        type="button"
        class="primary"
        disabled={chosen.length !== count}
        onClick={() => onPicked(chosen.toSorted((a, b) => a - b))}
      >
        {action}
      </button>
    </fieldset>
  );
}
