import { REACTIONS, type Reaction } from "../protocol/reactions.ts";
import { newId } from "../store/random-keys.ts";
import type { Store } from "../store/store.ts";
import { type DisconnectReason, disconnectHere, isDisconnectReason, recheckTokens } from "./live/connections.ts";
import type { LiveTable } from "./live/live-table.ts";
import { showRenamedRows } from "./renamed-rows.ts";

const DEAD_AFTER = 5000;

// A payload is words joined by spaces. Servers of two releases may share a database, so the words never change.

/**
 * The other servers on a shared database. Their notifications say what they have written, who is connected to them
 * and who has reacted. No game depends on one arriving: after a gap, every loaded table is read again and every peer is
 * asked again.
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
      (payload) => this.receive(payload),
      () => this.afterGap(),
    );
  }

  /** Says that this server is alive, and forgets those that have stopped saying so. */
  heartbeat(): void {
    this.send("alive");
    for (const [server, at] of this.heardAt) if (performance.now() - at > DEAD_AFTER) this.forget(server);
  }

  sendPresence(code: string, playerId: string, present: boolean): void {
    this.send(present ? "came" : "went", code, playerId);
  }

  sendReaction(code: string, { playerId, reaction, name }: Reaction): void {
    this.send("reacted", code, playerId, reaction, name);
  }

  sendRename(playerId: string): void {
    this.send("renamed", playerId);
  }

  sendDisconnect(reason: DisconnectReason, subject: string): void {
    this.send("disconnect", subject, reason);
  }

  askWhoIsAt(code: string): void {
    this.send("who", code);
  }

  private receive(payload: string): void {
    const [kind, ...words] = payload.split(" ");
    if (kind === "moved") {
      const [code = "", seq, ...write] = words;
      const table = this.loaded.get(code);
      if (!table || table.state.seq >= Number(seq)) return;
      table.catchUp(Number(seq), write.length > 0 ? JSON.parse(write.join(" ")) : undefined).catch(this.onError);
      return;
    }
    const [server = "", subject = "", playerId = "", reacted, ...nameWords] = words;
    if (server === this.self) return;
    if (!this.heardAt.has(server)) this.send("roll-call", server);
    this.heardAt.set(server, performance.now());
    const table = this.loaded.get(subject);
    if (kind === "came" || kind === "went") table?.presence.setElsewhere(server, playerId, kind === "came");
    const reaction = kind === "reacted" && REACTIONS.find((known) => known === reacted);
    if (reaction) table?.subscribers.reactions.publish({ reaction, playerId, name: nameWords.join(" ") });
    if (kind === "renamed") showRenamedRows(this.store, this.loaded, subject).catch(this.onError);
    const [, , reason = ""] = words;
    if (kind === "disconnect" && isDisconnectReason(reason))
      disconnectHere(this.loaded, reason, subject).catch(this.onError);
    if (kind === "who" && table) this.sendEveryoneAt(table);
    if (kind === "roll-call" && subject === this.self)
      for (const each of this.loaded.values()) this.sendEveryoneAt(each);
  }

  private afterGap(): void {
    for (const server of this.heardAt.keys()) this.forget(server);
    for (const table of this.loaded.values()) table.catchUp().catch(this.onError);
    recheckTokens(this.loaded).catch(this.onError);
  }

  private sendEveryoneAt({ state, presence }: LiveTable): void {
    for (const playerId of presence.playersHere()) this.sendPresence(state.code, playerId, true);
  }

  private forget(server: string): void {
    this.heardAt.delete(server);
    for (const table of this.loaded.values()) table.presence.forgetServer(server);
  }

  private send(kind: string, ...words: string[]): void {
    if (this.store.shared) this.store.notify([kind, this.self, ...words].join(" ")).catch(() => {});
  }
}
