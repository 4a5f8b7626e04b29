import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dieText } from "../../../messages/en/table-display.ts";
import { Die } from "../../art/Die.tsx";
import type { Scene } from "../scene.ts";
import "./TableDie.css";

/** The last roll lies on the table until the next one is due. */
export function TableDie({ scene: { view, tumbling } }: { scene: Scene }): JSX.Element | null {
  if (view.die === null || (view.phase === "finished" && view.lastGame?.byDefault)) return null;
  const due = tumbling || (view.phase === "rolling" && view.status.kind === "title");
  const roll = due ? null : view.lastRoll;
  const sides = roll?.die ?? view.die;
  const unrolledLabel = tumbling ? dieText.rollingLabel : dieText.unrolledLabel;
  const label = roll ? dieText.rolledLabel({ sides, value: roll.value }) : unrolledLabel({ sides });
  return (
    <div class="table-die" role="img" aria-label={label} data-motion={tumbling ? "tumbling" : roll && "landed"}>
      {tumbling ? <TumblingDie sides={sides} /> : <Die sides={sides} value={roll?.value ?? null} />}
      <span>{roll ? dieText.rolled({ sides, value: roll.value }) : dieText.unrolled({ sides })}</span>
    </div>
  );
}

function TumblingDie({ sides }: { sides: number }): JSX.Element {
  const [face, setFace] = useState<number | null>(null);
  useEffect(() => {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const timer = setInterval(() => setFace(Math.floor(Math.random() * sides) + 1), 90);
    return () => clearInterval(timer);
  }, [sides]);
  return <Die sides={sides} value={face} />;
}
