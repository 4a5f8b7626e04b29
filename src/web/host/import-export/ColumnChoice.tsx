import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { mergeMessages } from "../../../messages/en/host-menu.ts";
import { columnMessages as text } from "../../../messages/en/leaderboard-tab.ts";
import type { ChosenColumns, RequiredColumn } from "../../../protocol/schemas/leaderboards.ts";
import { ApiError } from "../../api.ts";

export interface MissingColumn {
  column: RequiredColumn;
  headings: string[];
}

export function missingColumnIn(error: Error | undefined): MissingColumn | undefined {
  if (!(error instanceof ApiError) || error.reason !== "column_missing") return undefined;
  return { column: error.params.column as RequiredColumn, headings: error.params.headings as string[] };
}

interface Props {
  headings: string[];
  chosen: ChosenColumns;
  missing: RequiredColumn | undefined;
  onChoose(chosen: ChosenColumns): void;
}

/** Asks which heading holds the missing column. Earlier answers stay, so that a wrong one can be changed. */
export function ColumnChoice({ headings, chosen, missing, onChoose }: Props): JSX.Element {
  const asked = (["name", "wins", "losses"] as const).filter((column) => column === missing || column in chosen);
  const question = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    if (missing) question.current?.scrollIntoView({ block: "nearest" });
  }, [missing]);
  return (
    <fieldset ref={question}>
      {asked.map((column) => (
        <label key={column}>
          {text.column({ column })}
          <select
            value={chosen[column] === undefined ? -1 : headings.indexOf(chosen[column])}
            onChange={(event) => onChoose({ ...chosen, [column]: headings[Number(event.currentTarget.value)] })}
          >
            <option value={-1} disabled>
              {mergeMessages.choose()}
            </option>
            {headings.map((heading, index) => (
              <option key={heading} value={index}>
                {heading || text.noHeading()}
              </option>
            ))}
          </select>
        </label>
      ))}
    </fieldset>
  );
}
