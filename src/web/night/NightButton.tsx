import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NightCommand } from "../../nights/commands.ts";
import { useAction } from "../hooks/use-action.ts";
import { ConfirmationDialog } from "../host/ConfirmationDialog.tsx";
import type { NightClient } from "./follow-night.ts";

interface Props {
  night: NightClient;
  command: NightCommand;
  label: string;
  /** What a screen reader says, if that is more than `label`. */
  fullLabel?: string;
  class?: string | undefined;
  /** With one, the command is sent only after a yes. */
  question?: { title: string; consequence: string } | undefined;
}

/** Sends one command, and shows its refusal beside itself. */
export function NightButton({ night, command, label, fullLabel, question, class: className }: Props): JSX.Element {
  const { busy, error, run } = useAction();
  const [asking, setAsking] = useState(false);
  const send = (): unknown => run(() => night.send(command));
  return (
    <>
      <button
        type="button"
        class={className}
        aria-label={fullLabel}
        aria-busy={busy}
        onClick={question ? () => setAsking(true) : send}
      >
        {label}
      </button>
      {error && <p role="alert">{error}</p>}
      {asking && question && (
        <ConfirmationDialog {...question} yes={label} onYes={send} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
