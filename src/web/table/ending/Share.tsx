import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { resultsText, shareText } from "../../../messages/en/results.ts";
import type { ServerInfo } from "../../../protocol/schemas/service.ts";
import { labelsOf } from "../../../protocol/text/labels.ts";
import { tableLabel } from "../../../protocol/text/table-name.ts";
import type { TableView } from "../../../protocol/view.ts";
import { get } from "../../api.ts";
import { copyText } from "../../clipboard.ts";
import { useAction } from "../../hooks/use-action.ts";
import { useFetch } from "../../hooks/use-fetch.ts";
import { tablePath } from "../../routes.ts";
import { placeText } from "./Places.tsx";
import type { Finisher } from "./use-results.ts";

interface Props {
  view: TableView;
  game: number;
  finishers: Finisher[];
  /** Sentences with whole names, since they leave the page. */
  feuds: string[];
}

/** Shares the result and its replay's link, or copies them where the device cannot share. */
export function Share({ view, game, finishers, feuds }: Props): JSX.Element {
  // Fetched ahead, since a browser shares only straight after a tap.
  const server = useFetch(() => get<ServerInfo>("api/server"), []).data;
  const sharing = useAction();
  const field = useRef<HTMLTextAreaElement>(null);
  const url = `${server?.inviteUrl ?? document.baseURI}${tablePath(view.code)}/games/${game}`;
  const text = [resultText(tableLabel(view.name), game, finishers), ...feuds].join("\n");

  function select(): void {
    field.current?.removeAttribute("hidden");
    field.current?.select();
  }

  async function share(): Promise<string | undefined> {
    try {
      await navigator.share({ text, url });
    } catch (error) {
      // An AbortError is a change of mind. Any other means that there is no sharing here, as on plain http.
      if ((error as Error).name !== "AbortError") return copyText(`${text}\n${url}`, select);
    }
  }

  return (
    <>
      <button type="button" onClick={() => sharing.run(share)}>
        {resultsText.share()}
      </button>
      <div class="results-shared">
        <textarea
          ref={field}
          hidden
          readOnly
          rows={1}
          aria-label={resultsText.shareField()}
          value={`${text}\n${url}`}
        />
        <span role="status">{sharing.done}</span>
      </div>
    </>
  );
}

function resultText(table: string, game: number, finishers: Finisher[]): string {
  const labels = labelsOf(finishers);
  const name = labels.get(finishers.find(({ won }) => won)?.id ?? "");
  return [
    name ? shareText.won({ name, game, table }) : shareText.noWinner({ game, table }),
    ...finishers.map((finisher) =>
      shareText.place({ place: placeText(finisher), name: labels.get(finisher.id) ?? "" }),
    ),
  ].join("\n");
}
