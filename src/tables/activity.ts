import type { Refusal } from "../game/refusal.ts";

/** What this server's tables have done. Plain numbers, because every command counts itself here. */
export class Activity {
  readonly commands = { accepted: 0, refused: 0, failed: 0 };
  gamesFinished = 0;

  readonly answered = (refusal: Refusal | undefined): void => {
    if (refusal) this.commands.refused++;
    else this.commands.accepted++;
  };

  readonly failed = (): void => {
    this.commands.failed++;
  };
}
