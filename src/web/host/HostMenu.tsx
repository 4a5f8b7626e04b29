import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Command } from "../../game/commands.ts";
import { useModal } from "../hooks/use-modal.ts";
import type { TableClient } from "../live/table-client.ts";
import { BoardLinks } from "./BoardLinks.tsx";
import { Confirmation } from "./Confirmation.tsx";
import type { Desk, Question } from "./desk.ts";
import { Game } from "./Game.tsx";
import { Players } from "./Players.tsx";
import { Resets } from "./Resets.tsx";
import { OldRecords } from "./records/OldRecords.tsx";
import { Security } from "./Security.tsx";
import { Troubleshooting } from "./Troubleshooting.tsx";
import "./HostMenu.css";

function Records({ desk: { view, isOwner } }: { desk: Desk }): JSX.Element {
  return <OldRecords code={view.code} isOwner={isOwner} leaderboardSeq={view.leaderboardSeq} />;
}

const PAGES = { Players, Game, Reset: Resets, Security, Records, Board: BoardLinks, Troubleshooting };
type Category = keyof typeof PAGES;

export function HostMenu({ table, onClose }: { table: TableClient; onClose(): void }): JSX.Element | null {
  const dialog = useModal();
  const [category, setCategory] = useState<Category>("Players");
  const [question, setQuestion] = useState<Question>();
  const [outcome, setOutcome] = useState<{ done?: string; refused?: string }>({});

  const view = table.view.value;
  const youId = table.youId.value;
  if (!view) return null;

  async function send(command: Command, done: string): Promise<boolean> {
    setOutcome({});
    const refusal = await table.send(command);
    setOutcome(refusal ? { refused: refusal.message } : { done });
    return !refusal;
  }

  function turnTo(next: Category): void {
    setCategory(next);
    setOutcome({});
  }

  const desk: Desk = { view, youId, isOwner: youId === view.ownerId, send, ask: setQuestion };
  const Page = PAGES[category];
  const yourTurn = youId !== null && view.waitingFor.includes(youId);
  return (
    <dialog ref={dialog} class="host-menu" aria-labelledby="host-menu-title" onClose={onClose}>
      <div class="host-head">
        <h2 id="host-menu-title">Host menu</h2>
        <p role="status">
          {table.connectionState.value !== "live" ? "Reconnecting…" : yourTurn ? "Your turn" : view.locked && "Locked"}
        </p>
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </div>
      <nav aria-label="Categories">
        {(Object.keys(PAGES) as Category[]).map((name) => (
          <button key={name} type="button" aria-current={name === category} onClick={() => turnTo(name)}>
            {name}
          </button>
        ))}
      </nav>
      <section key={category} class="host-page" aria-label={category}>
        <Page desk={desk} />
      </section>
      <div class="host-foot">
        <p role="status">{outcome.done}</p>
        <p role="alert">{outcome.refused}</p>
      </div>
      {question && (
        <Confirmation
          question={question}
          onYes={() => send(question.command, question.done)}
          onClose={() => setQuestion(undefined)}
        />
      )}
    </dialog>
  );
}
