import { SEATS } from "./game.ts";

/** One server under test, and how its own client plays on it. */
export interface Contender {
  /** Node's arguments for a server on this port. `data` is an empty folder. */
  serverArguments(port: number, data: string): string[];
  openTable(port: number): Promise<BenchTable>;
}

/** Four connected clients. */
export interface BenchTable {
  /** Sends the next command, and resolves when all four have it. */
  step(): Promise<void>;
  close(): void;
}

export function peerServer(name: string): Contender["serverArguments"] {
  return (port) => ["--import", "tsx", new URL(`contenders/${name}-server.ts`, import.meta.url).pathname, String(port)];
}

/** Follows how far each of the four clients has got. */
export class ClientProgress {
  private readonly versions = SEATS.map(() => -1);
  private waiting: { version: number; resolve(): void } | undefined;

  note(seat: number, version: number): void {
    this.versions[seat] = version;
    if (this.waiting && Math.min(...this.versions) >= this.waiting.version) this.waiting.resolve();
  }

  allReach(version: number): Promise<void> {
    return new Promise((resolve) => {
      this.waiting = { version, resolve };
      if (Math.min(...this.versions) >= version) resolve();
    });
  }
}
