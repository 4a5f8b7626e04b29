import type { Page, ViewportSize } from "playwright-core";
import { expect } from "vitest";
import { axeViolations } from "./axe.ts";
import { atEachSize, collidingText, outOfReach } from "./on-screen.ts";

export const PHONE_SIZE = { width: 360, height: 560 };
const SIDEWAYS = { width: 740, height: 300 };
export const WALL = { width: 1280, height: 720 };
const PAGE_SIZES = [WALL, SIDEWAYS, PHONE_SIZE];
const BOARD_SIZES = [PHONE_SIZE, SIDEWAYS, { width: 1920, height: 1080 }, WALL];

export const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
export const says = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
export const pathOf = (page: Page) => new URL(page.url()).pathname;
export const isAt = (page: Page, path: string) => expect.poll(() => pathOf(page)).toBe(path);

async function expectAccessible(page: Page, name: string) {
  const found = (await axeViolations(page)).flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, name).toEqual([]);
}

function expectNone(name: string, { width }: ViewportSize, find: () => Promise<string[]>) {
  return expect.poll(find, { message: `${name} at ${width}`, timeout: 5000 }).toEqual([]);
}

/** A night's page or a table's, at each size: what the reader must do is in reach, and no words collide. */
export async function inspectPage(page: Page, name: string) {
  const toDo = page.locator(".night-entry .primary, .hud-actions > :is(a, button)");
  async function check(size: ViewportSize) {
    await page.evaluate(() => scrollTo(0, 0));
    if (await toDo.count()) await expectNone(name, size, () => outOfReach(toDo));
    // The results lie over the table, and its words.
    if (!(await page.locator(".results").count())) await expectNone(name, size, () => collidingText(page));
  }
  await atEachSize(page, `night-${name}`, check, PAGE_SIZES);
  await expectAccessible(page, name);
}

/** The board at each size: it has no controls, and everything keeps within its panel. */
export async function inspectBoard(board: Page, name: string) {
  async function check(size: ViewportSize) {
    await expectNone(name, size, () => spills(board));
    await expectNone(name, size, () => collidingText(board));
  }
  await atEachSize(board, `night-board-${name}`, check, BOARD_SIZES);
  expect(await board.locator("a, input, select, button:enabled").count()).toBe(0);
  await expectAccessible(board, `board ${name}`);
}

function spills(board: Page) {
  const PARTS =
    ".night-card, .night-card li > *, tbody tr, .night-way-in > *, .night-poster-words > *, .night-champion > :not(canvas)";
  return board.locator(PARTS).evaluateAll((parts) =>
    parts.flatMap((part) => {
      const inner = part.getBoundingClientRect();
      const outer = part.parentElement
        .closest(".night-card, .night-wall-felt, .night-paged-standings, main")
        .getBoundingClientRect();
      const beyond = [
        outer.left - inner.left,
        outer.top - inner.top,
        inner.right - outer.right,
        inner.bottom - outer.bottom,
      ];
      return Math.max(...beyond) > 1 ? [part.outerHTML.slice(0, 80)] : [];
    }),
  );
}
