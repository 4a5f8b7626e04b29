import type { Command } from "../../game/commands.ts";
import type { TableView } from "../../protocol/view.ts";

/** A command that waits for a yes. It names its player by id, so it cannot drift when the seats do. */
export interface Question {
  title: string;
  consequence: string;
  yes: string;
  command: Command;
  done: string;
}

/** What every page of the menu works with. */
export interface Desk {
  view: TableView;
  youId: string | null;
  isOwner: boolean;
  /** Shows `done` or the refusal in the menu. True once accepted. */
  send(command: Command, done: string): Promise<boolean>;
  ask(question: Question): void;
}
