import type { PlayerView } from "../../protocol/view.ts";
import type { Desk } from "./desk.ts";

interface PowerOver {
  verb: string;
  use(): void;
}

/** What this host is offered for one person. The server still has the last word on each. */
export function powersOver(desk: Desk, playerId: string, label: string, seat?: PlayerView): PowerOver[] {
  const { view, youId, isOwner, send, ask } = desk;
  const name = `\u2068${label}\u2069`;
  if (view.banned.some(({ id }) => id === playerId)) {
    return [{ verb: "Unban", use: () => send({ type: "unban", playerId }, `${name} may join again.`) }];
  }

  const playing = view.phase !== "lobby" && view.phase !== "finished" && !!seat && !seat.out;
  const cohost = view.cohosts.some(({ id }) => id === playerId);
  const guest = !seat?.bot && playerId !== youId && playerId !== view.ownerId;
  const kick = { command: { type: "kick", playerId } as const, done: `${name} has left the table.` };

  const removeBot = (): unknown =>
    playing
      ? ask({ ...kick, title: `Remove ${name}?`, consequence: "The game goes on without it.", yes: "Remove" })
      : send(kick.command, kick.done);
  const kickOut = (): void =>
    ask({
      ...kick,
      title: `Kick ${name}?`,
      consequence: playing
        ? "They are out of this game, with no loss on the leaderboard. They can join the next one."
        : "They lose their seat, and can join again.",
      yes: "Kick",
    });
  const ban = (): void =>
    ask({
      title: `Ban ${name}?`,
      consequence: `${seat ? "They lose their seat, and" : "They"} can only watch until a host unbans them.`,
      yes: "Ban",
      command: { type: "kick", playerId, ban: true },
      done: `${name} is banned.`,
    });
  const promote = (): void =>
    ask({
      title: `Make ${name} a co-host?`,
      consequence: "They will be able to kick, ban, lock, replace picks and reset the game.",
      yes: "Make co-host",
      command: { type: "set_cohost", playerId, cohost: true },
      done: `${name} is now a co-host.`,
    });
  const demote = (): unknown =>
    send({ type: "set_cohost", playerId, cohost: false }, `${name} is no longer a co-host.`);
  const takeDown = (): void =>
    ask({
      title: `Take down ${name}'s picture?`,
      consequence: "This table shows a drawn portrait in its place.",
      yes: "Take down",
      command: { type: "remove_picture", playerId },
      done: `${name}'s picture is taken down.`,
    });

  return [
    seat?.bot && { verb: "Remove", use: removeBot },
    seat && !seat.bot && playerId !== youId && { verb: "Kick", use: kickOut },
    guest && (isOwner || !cohost) && { verb: "Ban", use: ban },
    guest && isOwner && (cohost ? { verb: "Remove co-host", use: demote } : { verb: "Make co-host", use: promote }),
    !!seat?.picture && { verb: "Take down picture", use: takeDown },
  ].filter((power) => !!power);
}
