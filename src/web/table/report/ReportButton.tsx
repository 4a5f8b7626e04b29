import type { JSX } from "preact";
import { reportButtonText as text } from "../../../messages/en/report-button.ts";
import { useLazy } from "../../hooks/use-lazy.ts";
import type { Reportable } from "./ReportDialog.tsx";

export function ReportButton(props: Reportable): JSX.Element {
  const { module, failed, open, close } = useLazy(() => import("./ReportDialog.tsx"));
  return (
    <>
      <button type="button" class="quiet" aria-haspopup="dialog" onClick={open}>
        {text.label()}
      </button>
      {failed && <p role="alert">{text.failed()}</p>}
      {module && <module.ReportDialog {...props} onClose={close} />}
    </>
  );
}
