import { modeOf } from "../../game/modes.ts";
import { may } from "../../protocol/permissions.ts";
import type { TableView } from "../../protocol/view.ts";
import { type Order, order } from "../wire/orders.ts";
import { onColumns, onStrips, type Paint, type Painting, picture, TINTS } from "./faces.ts";
import { PARTS } from "./parts.ts";
import { type Button, countTo, HIGHEST_NUMBER } from "./sheets.ts";
import { shownRoll } from "./status.ts";
import { STRIP_FACES } from "./strip.ts";

const { columns, buttons } = PARTS.numbers;

/** The numbers run in rows of six, so that the smaller dice fill whole rows. */
const ROWS = STRIP_FACES.map((_, row) => countTo(columns.length).map((column) => row * columns.length + column));

export function cellsOrder(): Order {
  const cells = ROWS.flatMap((numbers, row) =>
    numbers.map((number, column) => `${columns[column]}.${STRIP_FACES[row]}=${number}`),
  );
  return order("cells", ...cells);
}

/** The button on each face of the strip under the numbers. A wide button has two faces. */
export function buttonsOf({ phase }: TableView): Button[] {
  return phase === "lobby"
    ? ["ready", "ready", "start", "start", "menu"]
    : ["pick_for_me", "pick_for_me", "roll", "roll", "menu"];
}

export function paintNumberBoard(view: TableView): Painting[] {
  return [
    ...onColumns(
      columns.map((part) => [part]),
      ROWS.map((numbers) => numbers.map((number) => tileOf(view, number))),
    ),
    ...onStrips("row", [buttons], buttonFaces(view)),
  ];
}

function tileOf(view: TableView, number: number): Paint {
  const { phase, players } = view;
  if (phase === "lobby") return picture({ kind: "number", number, holder: "free" }, TINTS.shaded);
  // Once this round is rolled, the picks are the roll's, which include those of anyone that it put out.
  const shown = shownRoll(view);
  const roll = shown?.round === view.round ? shown : null;
  if (number > (roll?.die ?? view.die ?? HIGHEST_NUMBER)) return picture({ kind: "surface", surface: "socket" });
  const seat = players.findIndex(({ id, picks }) => (roll ? roll.picks[id] : picks)?.includes(number));
  const unheld = phase === "picking" && modeOf(view).move === "pick" ? "free" : "danger";
  if (roll?.value === number) return picture({ kind: "number", number, holder: seat < 0 ? "rolled" : seat });
  return picture({ kind: "number", number, holder: seat < 0 ? unheld : seat }, roll ? TINTS.dim : TINTS.none);
}

function buttonFaces(view: TableView): Paint[] {
  const faces = buttonsOf(view);
  return faces.map((button, index) => {
    const whole = picture({ kind: "button", button }, isOfUse(view, button) ? TINTS.none : TINTS.dim);
    const first = faces.indexOf(button);
    const width = whole.rectangle.width / (faces.lastIndexOf(button) - first + 1);
    return { ...whole, rectangle: { ...whole.rectangle, left: whole.rectangle.left + (index - first) * width, width } };
  });
}

/** To anyone at all. A dimmed button can still be touched, and the server says why it is refused. */
function isOfUse(view: TableView, button: Button): boolean {
  if (view.locked) return button === "menu";
  switch (button) {
    case "pick_for_me":
      return view.phase === "picking";
    case "roll":
      return view.phase === "rolling" && view.status.until === null;
    case "start":
      return may(view, view.starterId ?? view.ownerId, { type: "start" });
    case "ready":
      return view.reservedBy === null;
    default:
      return true;
  }
}
