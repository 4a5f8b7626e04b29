import type { JSX } from "preact";
import type { Desk } from "./desk.ts";
import { Power } from "./Power.tsx";

const RESETS = [
  {
    what: "game",
    name: "Reset game",
    title: "Reset the game?",
    consequence: "Empties every seat. A game under way counts for nobody. The leaderboard is kept.",
    done: "The game is reset.",
  },
  {
    what: "leaderboard",
    name: "Reset leaderboard",
    title: "Reset the leaderboard?",
    consequence: "Wipes every win and loss for good, old records too. To keep a copy, export it under Records first.",
    done: "The leaderboard is wiped.",
  },
  {
    what: "all",
    name: "Reset both",
    title: "Reset the game and the leaderboard?",
    consequence: "Empties every seat and wipes every win and loss for good. Bans, co-hosts and a lock stay.",
    done: "The game is reset and the leaderboard is wiped.",
  },
] as const;

export function Resets({ desk }: { desk: Desk }): JSX.Element {
  return (
    <>
      {RESETS.map(({ what, name, ...question }) => {
        const allowed = what === "game" || desk.isOwner;
        return (
          <Power key={what} hint={allowed ? question.consequence : "Only the table's owner can wipe the leaderboard."}>
            <button
              type="button"
              disabled={!allowed}
              onClick={() => desk.ask({ ...question, yes: name, command: { type: "reset", what } })}
            >
              {name}
            </button>
          </Power>
        );
      })}
    </>
  );
}
