import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LeaderboardRow } from "../../../protocol/schemas/leaderboards.ts";

interface Props {
  record: LeaderboardRow;
  player: string;
  onYes(): void;
  onNo(): void;
}

export function MergeQuestion({ record, player, onYes, onNo }: Props): JSX.Element {
  const cancel = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => cancel.current?.focus(), []);
  return (
    <div class="records-question" role="alertdialog" aria-labelledby="records-question">
      <p id="records-question">
        Add the {record.wins} won and {record.losses} lost of{" "}
        <b>
          <bdi>{record.name}</bdi>
        </b>{" "}
        to{" "}
        <b>
          <bdi>{player}</bdi>
        </b>
        ? The old row goes, and this cannot be undone.
      </p>
      <div class="host-actions">
        <button ref={cancel} type="button" onClick={onNo}>
          Cancel
        </button>
        <button type="button" class="host-danger" onClick={onYes}>
          Merge
        </button>
      </div>
    </div>
  );
}
