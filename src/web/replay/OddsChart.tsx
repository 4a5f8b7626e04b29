import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Player } from "../../game/table.ts";
import { oddsChartText as text } from "../../messages/en/replay.ts";
import type { OddsHistory } from "../../protocol/schemas/past-games.ts";
import { percentText } from "../../protocol/text/captions.ts";
import { SeatMark } from "../art/SeatMark.tsx";
import { Name } from "../table/display/Name.tsx";
import { bandsOf } from "./bands.ts";
import "./OddsChart.css";

interface Props {
  players: Player[];
  points: OddsHistory["points"];
  /** The point that holds now. */
  current: number;
}

/** Stacked bands, because the odds sum to one, and ten lines on a phone would be a tangle. */
export function OddsChart({ players, points, current }: Props): JSX.Element {
  const bands = useMemo(() => bandsOf(points.map(({ odds }) => odds)), [points]);
  const table = useMemo(() => <OddsTable players={players} points={points} />, [players, points]);
  const now = (100 * current) / Math.max(points.length - 1, 1);
  const end = points.at(-1);
  return (
    <section class="odds-chart panel" aria-label={text.label()}>
      <h2>{text.heading()}</h2>
      <div class="odds-plot" role="img" aria-label={text.plot()}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {bands.map(({ outline }, seat) => (
            <polygon key={seat} class={`seat-${seat}`} points={outline} />
          ))}
          <rect x={now} width={100 - now} height="100" />
          <path d={`M${now} -3V103`} />
        </svg>
        {bands.map(({ x, y }, seat) => (
          <span key={seat} class={`seat-${seat}`} style={{ left: `${x}%`, top: `${y}%` }}>
            <SeatMark seat={seat} />
          </span>
        ))}
      </div>
      <p class="odds-axis" aria-hidden="true">
        <span>{text.start()}</span>
        <span>{text.hint()}</span>
        <span>{end?.afterRolls ? text.roll({ roll: end.afterRolls }) : text.end()}</span>
      </p>
      <ol class="odds-key" aria-label={text.current()}>
        {players.map((player, seat) => (
          <li key={player.id} class={`seat-${seat}`}>
            <SeatMark seat={seat} />
            <Name person={player} among={players} /> <b>{percentText(points[current]?.odds[seat] ?? 0)}</b>
          </li>
        ))}
      </ol>
      {table}
    </section>
  );
}

function OddsTable({ players, points }: Omit<Props, "current">): JSX.Element {
  return (
    <details>
      <summary>{text.showTable()}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="odds-table" aria-label={text.table()} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{text.after()}</th>
              {players.map((player) => (
                <th key={player.id} scope="col">
                  <Name person={player} among={players} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {points.map(({ cause, afterRolls, odds }, point) => (
              <tr key={point}>
                <th scope="row">{text[cause]({ roll: afterRolls })}</th>
                {odds.map((chance, seat) => (
                  <td key={seat}>{percentText(chance)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </details>
  );
}
