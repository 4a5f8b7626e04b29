import { newId } from "../store/random-keys.ts";
import type { Store } from "../store/store.ts";
import type { LiveTable } from "./live/live-table.ts";

const DEAD_AFTER = 5000;

/**
 * The other servers on a shared database. Their notices say which tables to read again and who is connected to them.
 * Nothing depends on one arriving: after a gap, every loaded table is read again and everyone is asked afresh.
 */
export class ClusterPeers {
  private readonly self = newId();
  private readonly heardAt = new Map<string, number>();

  constructor(
    private readonly store: Store,
    private readonly loaded: Map<string, LiveTable>,
    private readonly onError: (error: unknown) => void,
  ) {
    store.listen(
      (notice) => this.hear(notice),
      () => this.afterGap(),
    );
  }

  /** Says that this server is alive, and forgets those that have stopped saying so. */
  pulse(): void {
    this.send("alive");
    for (const [server, at] of this.heardAt) if (Date.now() - at > DEAD_AFTER) this.forget(server);
  }

  tellPresence(code: string, playerId: string, present: boolean): void {
    this.send(present ? "came" : "went", code, playerId);
  }

  askWhoIsAt(code: string): void {
    this.send("who", code);
  }

  private hear(notice: string): void {
    const [kind, ...words] = notice.split(" ");
    if (kind === "moved") {
      const [code = "", seq] = words;
      this.loaded.get(code)?.catchUp(Number(seq)).catch(this.onError);
      return;
    }
    const [server = "", subject = "", playerId = ""] = words;
    if (server === this.self) return;
    if (!this.heardAt.has(server)) this.send("roll-call", server);
    this.heardAt.set(server, Date.now());
    const table = this.loaded.get(subject);
    if (kind === "came" || kind === "went") table?.presence.setElsewhere(server, playerId, kind === "came");
    if (kind === "who" && table) this.tellEveryoneAt(table);
    if (kind === "roll-call" && subject === this.self)
      for (const each of this.loaded.values()) this.tellEveryoneAt(each);
  }

  private afterGap(): void {
    for (const server of this.heardAt.keys()) this.forget(server);
    for (const table of this.loaded.values()) table.catchUp().catch(this.onError);
  }

  private tellEveryoneAt({ state, presence }: LiveTable): void {
    for (const playerId of presence.playersHere()) this.tellPresence(state.code, playerId, true);
  }

  private forget(server: string): void {
    this.heardAt.delete(server);
    for (const table of this.loaded.values()) table.presence.forgetServer(server);
  }

  private send(kind: string, ...words: string[]): void {
    if (this.store.shared) this.store.notify([kind, this.self, ...words].join(" ")).catch(() => {});
  }
}
