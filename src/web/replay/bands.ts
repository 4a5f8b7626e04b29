/** One seat's share of a chart 100 wide and 100 high. */
export interface Band {
  /** An SVG polygon's points. */
  outline: string;
  /** Where the band has room for its mark. */
  x: number;
  y: number;
}

/** Keeps a mark inside the chart. */
const MARGIN = 4;

/** Stacks the seats' odds from the top down, with one column for each point of the history. */
export function bandsOf(history: number[][]): Band[] {
  // A game reset before its first roll has one point, and a band needs two.
  const columns = history.length === 1 ? [...history, ...history] : history;
  const across = (column: number): number => (100 * column) / (columns.length - 1);
  const edge = (seat: number): number[] =>
    columns.map((odds) => 100 * odds.slice(0, seat).reduce((sum, chance) => sum + chance, 0));
  const line = (heights: number[]): string[] =>
    heights.map((y, column) => `${across(column).toFixed(2)},${y.toFixed(2)}`);

  return (columns[0] ?? []).map((_, seat) => {
    const [top, bottom] = [edge(seat), edge(seat + 1)];
    // The stretch between two columns that is thickest from end to end.
    const rooms = top.slice(1).map((y, column) => {
      const [from, to] = [Math.max(y, top[column] ?? 0), Math.min(bottom[column] ?? 0, bottom[column + 1] ?? 0)];
      const middle = (y + (top[column] ?? 0) + (bottom[column] ?? 0) + (bottom[column + 1] ?? 0)) / 4;
      return { room: to - from, x: across(column + 0.5), y: middle };
    });
    const { x, y } = rooms.reduce((best, other) => (other.room > best.room ? other : best));
    return {
      outline: [...line(top), ...line(bottom).reverse()].join(" "),
      x,
      y: Math.max(MARGIN, Math.min(100 - MARGIN, y)),
    };
  });
}
