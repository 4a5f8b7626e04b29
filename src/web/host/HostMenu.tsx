import type { JSX } from "preact";
import type { LiveTable } from "../live/live-table.ts";

export function HostMenu({ onClose }: { table: LiveTable; onClose(): void }): JSX.Element {
  return <dialog aria-label="Host menu" ref={(dialog) => dialog?.showModal()} onClose={onClose} />;
}
