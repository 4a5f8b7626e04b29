import type { ComponentChildren, JSX } from "preact";
import "./Tabletop.css";

interface Props {
  seats: ComponentChildren;
  children: ComponentChildren;
  /** Something lies over it, so the keyboard and screen readers pass it by. */
  covered?: boolean;
}

/** Fills its parent. On a wide screen the seats go round the felt, and everything on it scales with it. */
export function Tabletop({ seats, children, covered }: Props): JSX.Element {
  return (
    <div class="tabletop-frame" inert={covered}>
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
