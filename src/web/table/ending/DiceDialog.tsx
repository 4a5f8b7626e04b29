import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Verdict } from "../../../records/witness/verdict.ts";
import type { WitnessedGame } from "../../../records/witness/witnessed-game.ts";
import { useModal } from "../../hooks/use-modal.ts";
import "./DiceDialog.css";

interface Props {
  code: string;
  seen: WitnessedGame;
  verdict: Verdict | null | undefined;
  onClose(): void;
}

export function DiceDialog({ code, seen, verdict, onClose }: Props): JSX.Element {
  const heading = useId();
  const box = useModal();
  return (
    <dialog ref={box} class="dice-dialog panel" aria-labelledby={heading} onClose={onClose}>
      <form method="dialog">
        <h2 id={heading}>Verifiable dice</h2>
        <button type="submit">Close</button>
      </form>
      <p data-kind={verdict?.kind}>{findingOf(verdict)}</p>
      <h3>How it works</h3>
      <p>
        Before a game, the server shows a fingerprint of a secret seed: its commitment. Each roll comes from that seed
        and from nonces, which are random words made up by the players' own devices. Afterwards the seed is published,
        and this page works out every roll again.
      </p>
      <h3>What a match proves</h3>
      <p>The dice were not changed after the commitment.</p>
      <h3>What it does not prove</h3>
      <p>
        Someone who can read the server's database during a game could still steer their own rolls and foresee a bot's.
        This page also comes from that server: for a check of your own, download the record and run{" "}
        <code>peril-dice verify</code> on it.
      </p>
      <h3>The commitment that this page saw</h3>
      <code>{seen.commitment}</code>
      <footer>
        <a class="button" href={`api/tables/${code}/games/${seen.game}?download=1`} download>
          Download the record
        </a>
        <a class="button" href={`t/${code}/games/${seen.game}`}>
          Watch the replay
        </a>
      </footer>
    </dialog>
  );
}

function findingOf(verdict: Props["verdict"]): string {
  if (!verdict) return "The game's record could not be fetched, so nothing is checked yet. This page keeps trying.";
  if (verdict.kind === "mismatch") {
    return `The record does not match. ${verdict.problem} Do not trust this result: save the record and tell the host.`;
  }
  if (verdict.saw === "all") return "This page saw the whole game, and the record matches both that and the seed.";
  const part = `It saw ${verdict.rollsSeen} of ${verdict.rolls} rolls itself`;
  return verdict.saw === "part"
    ? `The record matches the commitment that this page saw before the start. ${part}, and checked any others against the seed alone.`
    : `The record matches, but this page came after the start, so it cannot vouch for anything before it arrived. ${part}.`;
}
