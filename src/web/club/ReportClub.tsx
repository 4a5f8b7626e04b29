import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reportClubText as text } from "../../messages/en/club-page.ts";
import { post } from "../api.ts";
import { useAction } from "../hooks/use-action.ts";
import { ActionResult } from "../profile/ActionResult.tsx";
import { clubApi } from "./addresses.ts";

export function ReportClub({ code }: { code: string }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const { busy, done, error, run } = useAction();

  async function report(): Promise<string> {
    await post(`${clubApi(code)}/reports`, {});
    setAsking(false);
    return text.sent();
  }

  // The button that asks becomes the one that cancels, so a double tap reports nothing.
  return (
    <div class="club-report">
      <button type="button" class="quiet" aria-expanded={asking} onClick={() => setAsking(!asking)}>
        {asking ? text.cancel() : text.ask()}
      </button>
      {asking && (
        <>
          <p>{text.hint()}</p>
          <button type="button" aria-busy={busy} onClick={() => run(report)}>
            {text.confirm()}
          </button>
        </>
      )}
      <ActionResult done={done} error={error} />
    </div>
  );
}
