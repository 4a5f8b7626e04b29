import type { JSX } from "preact";
import { boardText } from "../../../messages/en/board-page.ts";
import { liveText } from "../../../messages/en/live-display.ts";
import { useWayIn } from "../../board/JoinSign.tsx";
import { nightPath } from "../../routes.ts";
import { QrCode } from "../../table/display/QrCode.tsx";
import "./WayIn.css";

/** A night's QR code, and its address for those who would rather type. */
export function WayIn({ code, live, heading }: { code: string; live: boolean; heading: string }): JSX.Element {
  const { home, address, loopbackOnly } = useWayIn(live);
  return (
    <section class="night-way-in" aria-label={liveText.invite()}>
      <div class="night-qr">
        <QrCode text={home + nightPath(code)} />
      </div>
      <div>
        <h2>{heading}</h2>
        <p translate={false}>
          {address}/<wbr />
          <span>{nightPath(code)}</span>
        </p>
        {loopbackOnly && <p class="wall-warning">{boardText.loopbackOnly()}</p>}
      </div>
    </section>
  );
}
