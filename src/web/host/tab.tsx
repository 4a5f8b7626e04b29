import type { ComponentChildren, JSX } from "preact";
import type { Command } from "../../game/commands.ts";
import type { TableView } from "../../protocol/view.ts";

/** What the host is asked before a command is sent. */
export interface Confirmation {
  title: string;
  consequence: string;
  yes: string;
  /** A box to tick, and what is then sent instead. */
  option?: { label: string; command: Command; done: string };
}

/** What every tab of the host menu is given. */
export interface TabProps {
  view: TableView;
  youId: string | null;
  /** Shows `done` or the refusal at the foot of the menu. Resolves to whether the command was accepted. */
  send(command: Command, done: string): Promise<boolean>;
  /** Sends the command only if the host says yes. */
  confirmAndSend(command: Command, done: string, confirmation: Confirmation): void;
}

/** A control beside a line that says what it does. */
export function WithHint({ hint, children }: { hint: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="host-power">
      {children}
      <p class="host-hint">{hint}</p>
    </div>
  );
}
