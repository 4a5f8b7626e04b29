import confetti from "canvas-confetti";

const EMBERS = ["#d8323f", "#ff7a3d", "#8a7f7a", "#f3e6c8"];
const GOLD = ["#f2b84b", "#ffe9a8", "#a78bfa", "#6fd6c4", "#ff7a3d"];

export interface Confetti {
  /** Gold for a victory, and embers for an elimination. */
  fire(victory: boolean): void;
  reset(): void;
}

export function createConfetti(canvas: HTMLCanvasElement): Confetti {
  // The content security policy allows no worker.
  const shoot = confetti.create(canvas, { resize: true, useWorker: false, disableForReducedMotion: true });
  function fire(victory: boolean): void {
    if (!victory)
      return void shoot({ colors: EMBERS, particleCount: 70, spread: 360, origin: { y: 0.35 }, ticks: 110 });
    for (const x of [0, 1]) {
      shoot({
        colors: GOLD,
        particleCount: 110,
        angle: 60 + 60 * x,
        spread: 70,
        startVelocity: 65,
        origin: { x, y: 0.8 },
      });
    }
  }
  return { fire, reset: shoot.reset };
}
