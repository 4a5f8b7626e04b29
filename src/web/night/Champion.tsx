import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { nightText } from "../../messages/en/night.ts";
import type { NightView } from "../../protocol/schemas/nights.ts";
import { playerLabel } from "../../protocol/text/labels.ts";
import { StatusArt } from "../art/StatusArt.tsx";
import { createConfetti } from "../table/confetti.ts";
import "./Champion.css";

const BURSTS_MS = [300, 1500, 2700, 4500];
/** A night that ended longer ago than this is history, and gets no confetti. */
const FRESH_MS = 30 * 60_000;

export function Champion({ view }: { view: NightView }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!canvas.current || view.now - (view.endedAt ?? 0) > FRESH_MS) return;
    const confetti = createConfetti(canvas.current);
    const timers = BURSTS_MS.map((delay) => setTimeout(() => confetti.fire(true), delay));
    return () => {
      timers.forEach(clearTimeout);
      confetti.reset();
    };
  }, []);
  const name = playerLabel(view.championName ?? "");
  return (
    <div class="night-champion" style={{ "--letters": name.length || 1 }}>
      <div class="night-champion-art">
        <StatusArt kind="victory" />
      </div>
      <h2>
        <small>{nightText.champion()}</small> <bdi translate={false}>{name}</bdi>
      </h2>
      <p>{nightText.championOf({ count: view.entrants })}</p>
      <canvas ref={canvas} />
    </div>
  );
}
