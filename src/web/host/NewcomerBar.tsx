import type { JSX } from "preact";
import { approvalMessages as text } from "../../messages/en/approval.ts";
import { playerLabel } from "../../protocol/text/labels.ts";
import type { TableView } from "../../protocol/view.ts";
import { Portrait } from "../art/Portrait.tsx";
import { useAction } from "../hooks/use-action.ts";
import type { TableClient } from "../live/table-client.ts";
import { tags } from "../tags.tsx";
import { useNewcomers } from "./players/use-newcomers.ts";
import "./NewcomerBar.css";

/** On a host's own page, and never on the board: the newcomer who has waited longest, and the two answers. */
export function NewcomerBar({ table, view }: { table: TableClient; view: TableView }): JSX.Element | null {
  const [first, ...others] = useNewcomers(view);
  const action = useAction();
  if (!first) return null;

  const answer = (type: "admit" | "turn_away") => () =>
    action.run(async () => {
      const refusal = await table.send({ type, playerId: first.id });
      // Another host has answered, or they have gone.
      if (refusal && refusal.reason !== "target_not_waiting") throw new Error(refusal.message);
    });

  return (
    <section class="newcomer-bar" aria-label={text.waiting()}>
      <Portrait id={first.id} bot={false} picture={first.picture} />
      <p>{text.asks({ ...tags, name: playerLabel(first.name), others: others.length })}</p>
      <div>
        <button type="button" class="primary" onClick={answer("admit")}>
          {text.letIn()}
        </button>
        <button type="button" onClick={answer("turn_away")}>
          {text.turnAway()}
        </button>
      </div>
      {action.error && <p role="alert">{action.error}</p>}
    </section>
  );
}
