/** Far more than two games need. It stops endless lobby commands from growing the server. */
export const MOST_REMEMBERED = 20_000;

/** The id is quoted so that any text, even a NUL, is stored and read back as it came. */
export function commandKey(playerId: string, commandId: string): string {
  return `${playerId}:${JSON.stringify(commandId)}`;
}

/** The commands that a table has carried out lately, so that sending one again does not act twice. */
export class AcceptedCommands {
  private readonly gameOf = new Map<string, number>();

  get size(): number {
    return this.gameOf.size;
  }

  has(key: string): boolean {
    return this.gameOf.has(key);
  }

  add(key: string, game: number): void {
    this.gameOf.set(key, game);
    if (this.gameOf.size > MOST_REMEMBERED) this.gameOf.delete(this.gameOf.keys().next().value ?? "");
  }

  forgetBefore(game: number): void {
    for (const [key, acceptedIn] of this.gameOf) {
      if (acceptedIn >= game) return;
      this.gameOf.delete(key);
    }
  }
}
