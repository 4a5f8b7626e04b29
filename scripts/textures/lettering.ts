// The `lettering` texture: white on black, so that a face's colour becomes the colour of its letters.
import { FONT_ROWS, FONT_SIZE, GLYPH } from "../../src/inworld/furniture/font.ts";
import "./lettering.css";

const BASELINE = 45;
const CAP_HEIGHT = 34;
/** Leaves a gap between two wide letters. */
const WIDEST = GLYPH.width - 5;
/** Narrow letters are widened a little, so that a fixed pitch leaves no holes in a word. */
const STRETCH = 1.1;
/** The font's digits are shorter than its capitals. */
const DIGIT_STRETCH = 1.1;

const canvas = Object.assign(document.createElement("canvas"), { width: FONT_SIZE, height: FONT_SIZE });
const context = canvas.getContext("2d");
if (!context) throw new Error("The canvas has no 2D context.");
context.fillRect(0, 0, FONT_SIZE, FONT_SIZE);
context.fillStyle = "#fff";
context.font = "53px Lettering";

function drawGlyph(pen: CanvasRenderingContext2D, character: string): void {
  // The font's own I is a bare stroke, which would stand alone in its cell.
  if (character === "I") {
    pen.fillRect(-3.5, -CAP_HEIGHT, 7, CAP_HEIGHT);
    for (const top of [-CAP_HEIGHT, -5]) pen.fillRect(-10, top, 20, 5);
    return;
  }
  const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = pen.measureText(character);
  const stretch = Math.min(STRETCH, WIDEST / (left + right));
  pen.scale(stretch, /\d/.test(character) ? DIGIT_STRETCH : 1);
  // Squeezing a wide letter thins its stems, so it is drawn twice, a little apart.
  const spread = stretch < 0.8 ? 0.9 : 0;
  for (const shift of new Set([-spread, spread])) pen.fillText(character, (left - right) / 2 + shift, 0);
}

for (const [row, characters] of FONT_ROWS.entries()) {
  for (const [column, character] of [...characters].entries()) {
    context.setTransform(1, 0, 0, 1, (column + 0.5) * GLYPH.width, row * GLYPH.height + BASELINE);
    drawGlyph(context, character);
  }
}
document.body.append(canvas);
