import type { JSX } from "preact";
import { tablePageText } from "../../messages/en/table-page.ts";
import { useLazy } from "../hooks/use-lazy.ts";
import "./PastGames.css";

interface Props {
  code: string;
  /** The list is fetched again whenever this changes. */
  lastGame: number;
}

export function PastGames({ code, lastGame }: Props): JSX.Element {
  const { module, failed, open } = useLazy(() => import("./GameList.tsx"));
  return (
    <details class="past-games panel" onToggle={open}>
      <summary>{tablePageText.pastGames()}</summary>
      {module && <module.GameList key={lastGame} code={code} />}
      {failed && <p role="alert">{tablePageText.pastGamesFailed()}</p>}
    </details>
  );
}
