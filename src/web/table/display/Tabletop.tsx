import type { ComponentChildren, JSX } from "preact";
import "./Tabletop.css";

/** Fills its parent. On a wide screen the seats go round the felt, and everything on it scales with it. */
export function Tabletop({ seats, children }: { seats: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <div class="tabletop-frame">
      <div class="tabletop">
        <div class="tabletop-people">{seats}</div>
        <div class="felt">
          <span class="candle" />
          <span class="candle" />
          <div class="felt-centre">{children}</div>
        </div>
      </div>
    </div>
  );
}
