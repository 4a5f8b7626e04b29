import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listText } from "../../messages/messages.ts";
import { DebugState } from "./DebugState.tsx";
import type { Desk } from "./desk.ts";
import { Memory } from "./Memory.tsx";
import { PickPrompt } from "./PickPrompt.tsx";
import { Power } from "./Power.tsx";
import "./Troubleshooting.css";

const REFRESHES = [
  { what: "clean_floaters", name: "Clean up floaters", hint: "If a screen shows a player who has gone." },
  { what: "force_floaters", name: "Force floaters", hint: "If a player is missing from a screen." },
  { what: "positions", name: "Reset positions", hint: "If something on a screen is out of place." },
] as const;

const PROBES = [
  { name: "Test dialog", hint: "A sample pick prompt that changes nothing.", Probe: TestDialog },
  { name: "Debug state", hint: "What the server holds for this table. It has no secrets in it.", Probe: DebugState },
  { name: "Memory stats", hint: "What this table and the server are using.", Probe: Memory },
];

export function Troubleshooting({ desk }: { desk: Desk }): JSX.Element {
  const [shown, setShown] = useState<string>();
  return (
    <>
      <h3>Redraw every display</h3>
      {REFRESHES.map(({ what, name, hint }) => (
        <Power key={what} hint={hint}>
          <button type="button" onClick={() => desk.send({ type: "refresh", what }, "Every display is redrawn.")}>
            {name}
          </button>
        </Power>
      ))}
      <h3>Look closer</h3>
      {PROBES.map(({ name, hint, Probe }) => (
        <div key={name}>
          <Power hint={hint}>
            <button
              type="button"
              aria-expanded={name === shown}
              onClick={() => setShown(name === shown ? undefined : name)}
            >
              {name}
            </button>
          </Power>
          {name === shown && (
            <section class="host-probe" aria-label={name}>
              <Probe code={desk.view.code} />
            </section>
          )}
        </div>
      ))}
    </>
  );
}

function TestDialog(): JSX.Element {
  const [picked, setPicked] = useState<number[]>();
  return (
    <>
      <PickPrompt die={12} count={2} action="Confirm" onPicked={setPicked} />
      <p role="status">{picked && `You picked ${listText(picked)}. The prompt works, and the game is unchanged.`}</p>
    </>
  );
}
