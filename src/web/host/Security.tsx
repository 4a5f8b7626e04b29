import type { JSX } from "preact";
import { RecoveryLink } from "../profile/RecoveryLink.tsx";
import type { Desk } from "./desk.ts";
import { Power } from "./Power.tsx";

export function Security({ desk: { view, isOwner, send } }: { desk: Desk }): JSX.Element {
  const { locked } = view;
  return (
    <>
      <Power
        hint={
          locked
            ? "The game is locked. Only hosts can join or play, and the turn clock stands still."
            : "Stops everyone but the hosts from joining or playing, and pauses the turn clock. Bots play on."
        }
      >
        <button
          type="button"
          class={locked ? "primary" : undefined}
          onClick={() => send({ type: "lock", locked: !locked }, `The game is ${locked ? "unlocked" : "locked"}.`)}
        >
          {locked ? "Unlock the game" : "Lock the game"}
        </button>
      </Power>
      {isOwner && <RecoveryLink />}
    </>
  );
}
