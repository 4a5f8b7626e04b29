import type { JSX } from "preact";
import { boardPath } from "../routes.ts";
import type { Desk } from "./desk.ts";
import { Power } from "./Power.tsx";

const PANELS = ["Scoreboard", "Status", "Leaderboard", "Dice"];

export function BoardLinks({ desk }: { desk: Desk }): JSX.Element {
  const link = (name: string, query = "") => (
    <a key={name} class="button" href={boardPath(desk.view.code) + query} target="_blank" rel="noreferrer">
      {name}
    </a>
  );
  return (
    <>
      <Power hint="For a TV or projector. Between games it shows the code to join with.">
        {link("Open the board")}
      </Power>
      <Power hint="The same board without the join code and its QR code.">
        {link("Board for streaming", "?code=hidden")}
      </Power>
      <h3>One panel alone</h3>
      <div class="host-actions">{PANELS.map((name) => link(name, `?panel=${name.toLowerCase()}`))}</div>
      <p class="host-hint">
        For a stream overlay or an in-world screen. Each opens in a new tab: copy its address there.
      </p>
    </>
  );
}
