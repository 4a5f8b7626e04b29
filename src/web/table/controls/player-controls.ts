import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Command, CommandOf, CommandType } from "../../../game/commands.ts";
import { modeOf } from "../../../game/modes.ts";
import { freeNumbers, pickAtRandom } from "../../../game/round.ts";
import { hudText } from "../../../messages/en/table-page.ts";
import { isTurnOf } from "../../../protocol/permissions.ts";
import type { Refusal } from "../../../protocol/refusal.ts";
import { redraws } from "../../live/redraws.ts";
import type { TableClient } from "../../live/table-client.ts";
import { random, randomToken } from "../../random.ts";
import { shortLabels } from "../display/Name.tsx";
import type { Choice } from "../display/NumberBoard.tsx";
import { createRematch, type Rematch } from "./rematch.ts";

const REFUSAL_MS = 7000;

/** The viewer's unconfirmed choices, and the commands that they can send. */
export interface PlayerControls {
  /** Null unless they have yet to pick in this round. */
  choice: ReadonlySignal<Choice | null>;
  /** Who got the numbers that they had chosen, until they choose again. */
  takenText: ReadonlySignal<string>;
  refusal: ReadonlySignal<string>;
  rematch: Rematch;
  /** Shows the refusal, if there is one, and resolves to it. */
  send(command: Command): Promise<Refusal | null>;
  /** The latest command of this type that is on its way, if any. With `playerId`, only one about that player. */
  pending<Type extends CommandType>(type: Type, playerId?: string): CommandOf<Type> | undefined;
  /** Confirms the numbers chosen, and leaves any that are missing to chance. */
  pick(): void;
  roll(): void;
  start(): void;
  close(): void;
}

export function createPlayerControls(table: TableClient): PlayerControls {
  const refusal = signal("");
  const tapped = signal({ game: 0, round: 0, numbers: [] as number[] });
  const unanswered = signal<Command[]>([]);
  let refusalTimer: ReturnType<typeof setTimeout> | undefined;

  function pending<Type extends CommandType>(type: Type, playerId?: string): CommandOf<Type> | undefined {
    return unanswered.value.findLast(
      (command): command is CommandOf<Type> =>
        command.type === type && (!playerId || ("playerId" in command && command.playerId === playerId)),
    );
  }

  const wanted = computed((): number[] => {
    const { game, round, numbers } = tapped.value;
    return table.view.value?.game === game && table.view.value.round === round ? numbers : [];
  });

  const choice = computed((): Choice | null => {
    const view = table.view.value;
    const you = view?.players.find(({ id }) => id === table.youId.value);
    if (view?.phase !== "picking" || !you || you.out || you.picks.length > 0) return null;
    if (modeOf(view).move !== "pick") return null;
    const { game, round, picksEach } = view;
    const free = freeNumbers(view.players, view.die ?? 0);
    const numbers = wanted.value.filter((number) => free.includes(number));
    return {
      numbers,
      due: isTurnOf(view, you.id),
      locked: !!pending("pick"),
      toggle(number: number): void {
        const others = numbers.filter((other) => other !== number);
        // One tap too many replaces the oldest choice, rather than doing nothing.
        const next = others.length < numbers.length ? others : [...numbers, number].slice(-(picksEach ?? 1));
        tapped.value = { game, round, numbers: next };
      },
    };
  });

  const takenText = computed((): string => {
    const players = table.view.value?.players;
    if (!players || !choice.value) return "";
    const isWanted = (number: number): boolean => wanted.value.includes(number);
    const takers = players.filter(({ picks }) => picks.some(isWanted));
    if (takers.length === 0) return "";
    const names = takers.map(({ id }) => shortLabels(players).get(id) ?? "");
    const numbers = takers.flatMap(({ picks }) => picks.filter(isWanted));
    return hudText.takenFirst({ count: names.length, names, numbers });
  });

  const stopRedrawing = redraws.subscribe(() => {
    tapped.value = { game: 0, round: 0, numbers: [] };
    refusal.value = "";
  });

  async function send(command: Command): Promise<Refusal | null> {
    clearTimeout(refusalTimer);
    refusal.value = "";
    unanswered.value = [...unanswered.value, command];
    const refused = await table.send(command);
    unanswered.value = unanswered.value.filter((other) => other !== command);
    // The update that lost them the number usually comes first, and has said so already.
    if (!refused || (refused.code === "number_taken" && takenText.peek())) return refused;
    refusal.value = refused.message;
    refusalTimer = setTimeout(() => {
      refusal.value = "";
    }, REFUSAL_MS);
    return refused;
  }

  function pick(): void {
    const view = table.view.value;
    const chosen = choice.value?.numbers;
    if (!view || !chosen) return;
    const free = freeNumbers(view.players, view.die ?? 0).filter((number) => !chosen.includes(number));
    const numbers = [...chosen, ...pickAtRandom(free, (view.picksEach ?? 0) - chosen.length, random)];
    const { game, round } = view;
    // Shown as chosen at once.
    tapped.value = { game, round, numbers };
    send({ type: "pick", numbers: numbers.toSorted((a, b) => a - b), game, round, nonce: randomToken() });
  }

  function roll(): void {
    const view = table.view.value;
    if (view?.phase === "rolling") send({ type: "roll", game: view.game, round: view.round, nonce: randomToken() });
  }

  function start(): void {
    send({ type: "start", game: table.view.peek()?.game, nonce: randomToken() });
  }

  const rematch = createRematch({ ...table, send });
  function close(): void {
    stopRedrawing();
    rematch.close();
  }
  return { choice, takenText, refusal, rematch, send, pending, pick, roll, start, close };
}
