import type { Locator, Page, ViewportSize } from "playwright-core";
import { SCREENSHOTS } from "./chromium.ts";

/** What is wrong with these elements: missing, outside the screen, covered, or too small to tap. */
export function outOfReach(targets: Locator): Promise<string[]> {
  return targets.evaluateAll((elements) => {
    if (elements.length === 0) return ["is missing"];
    return elements.flatMap((element) => {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      const name = element.ariaLabel ?? element.textContent;
      if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) return `${name} is off screen`;
      if (element.matches("button, input, select") && Math.min(width, height) < 24) return `${name} is under 24 px`;
      const [x, y] = [left + width / 2, top + height / 2];
      const points = [y - height * 0.3, y, y + height * 0.3].flatMap((down) =>
        [x - width * 0.3, x, x + width * 0.3].map((across) => document.elementFromPoint(across, down)),
      );
      const cover = points.find((found) => !element.contains(found));
      return cover === undefined ? [] : `${name} is covered by ${cover?.outerHTML.slice(0, 80)}`;
    });
  });
}

/** The words on the page that run off its side, or are drawn over other words. */
export function collidingText(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const known = new Map<Element, DOMRect[]>();
    /** The boxes that cut an element's text off on purpose. The page's own edge is not one. */
    function clipsOf(element: Element): DOMRect[] {
      if (element.contains(document.querySelector("main"))) return [];
      if (!known.has(element)) {
        const { overflow, clipPath } = getComputedStyle(element);
        const own = overflow === "visible" ? [] : [element.getBoundingClientRect()];
        known.set(element, clipPath === "none" ? [...own, ...clipsOf(element.parentElement)] : [new DOMRect()]);
      }
      return known.get(element);
    }

    const lines = [];
    const walker = document.createTreeWalker(document.querySelector(":modal") ?? document.body, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const parent = node.parentElement;
      if (!node.textContent.trim() || parent.closest("svg, [inert]")) continue;
      if (!parent.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
      const range = document.createRange();
      range.selectNode(node);
      for (const box of range.getClientRects()) {
        // A line's box is taller than its letters.
        let [left, right, top, bottom] = [box.left, box.right, box.top + box.height / 4, box.bottom - box.height / 4];
        for (const edge of clipsOf(parent)) {
          [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
          [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
        }
        if (right - left > 1 && bottom - top > 1)
          lines.push({ node, text: node.textContent, left, right, top, bottom });
      }
    }
    return lines.flatMap((line, index) => {
      if (line.left < -1 || line.right > innerWidth + 1) return `"${line.text}" runs off`;
      return lines
        .slice(index + 1)
        .filter(({ node }) => node !== line.node)
        .filter(({ left, right }) => Math.min(right, line.right) - Math.max(left, line.left) > 2)
        .filter(({ top, bottom }) => Math.min(bottom, line.bottom) > Math.max(top, line.top))
        .map(({ text }) => `"${line.text}" overlaps "${text}"`);
    });
  });
}

/**
 * The game's own words that cannot be read whole: clipped, spilling out of their button, broken in the middle, or too
 * long for their field. People's names are cut on purpose.
 */
export function cutText(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const root = document.querySelector(":modal") ?? document.body;
    const isShown = (element: Element) =>
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !element.closest("svg, [inert]");

    function isCut(line: DOMRect, element: Element | null): boolean {
      if (!element || element === document.body) return false;
      const { overflowX, overflowY } = getComputedStyle(element);
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const isButton = element.matches("button, .button");
      if ((isButton || overflowX !== "visible") && (line.left < left - 1 || line.right > right + 1)) return true;
      // A line's box is taller than its letters.
      const beyond = Math.max(top - line.top, line.bottom - bottom) > line.height / 4;
      if ((isButton || /hidden|clip/.test(overflowY)) && beyond) return true;
      return !/auto|scroll/.test(overflowY) && element !== root && isCut(line, element.parentElement);
    }

    function isForScreenReaders(element: Element | null): boolean {
      return (
        !!element && (getComputedStyle(element).clipPath === "inset(50%)" || isForScreenReaders(element.parentElement))
      );
    }

    const faults: string[] = [];
    const range = document.createRange();
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const { parentElement: parent, textContent: text } = node;
      if (!text.trim() || !isShown(parent) || parent.closest("bdi, [translate=no], [data-ends-in-name], pre")) continue;
      if (isForScreenReaders(parent)) continue;
      range.selectNode(node);
      if ([...range.getClientRects()].some((line) => isCut(line, parent))) faults.push(`"${text}" is cut off`);
      for (const { 0: word, index } of text.matchAll(/\p{Script=Latin}{2,}/gu)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.push(`"${word}" is broken`);
      }
    }

    const ruler = document.createElement("canvas").getContext("2d");
    for (const field of root.querySelectorAll<HTMLSelectElement | HTMLInputElement>("select, [placeholder]")) {
      const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
      const text = "placeholder" in field ? field.placeholder : (field.selectedOptions[0]?.text ?? "");
      const arrow = "placeholder" in field ? 0 : 16;
      const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - arrow;
      ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      if (isShown(field) && ruler.measureText(text).width > room + 1)
        faults.push(`"${text}" is too long for its field`);
    }
    return faults;
  });
}

/** For each element, whether its top and its foot can be seen without scrolling. */
export function inView(targets: Locator) {
  return targets.evaluateAll((elements) =>
    elements.map((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
    }),
  );
}

/** Whatever on the board leaves the screen, or the card or panel that it belongs in. */
export function spills(page: Page) {
  const PARTS =
    ".seat, .seat > *, .status-layout > *, .number, .gift-key, .wall-way-in > *, tr, .places li, .feuds li, .queue li, .notice";
  return page.locator(PARTS).evaluateAll((parts) =>
    parts.flatMap((part) => {
      const home =
        part.parentElement?.closest(".seat, .status, .wall-places, .queue, .wall-felt, .leaderboard, main") ?? part;
      const [inner, outer] = [part, home].map((element) => element.getBoundingClientRect());
      const beyond = Math.max(
        Math.max(outer.left, 0) - inner.left,
        Math.max(outer.top, 0) - inner.top,
        inner.right - Math.min(outer.right, innerWidth),
        inner.bottom - Math.min(outer.bottom, innerHeight),
      );
      return inner.width > 0 && beyond > 1 ? [part.outerHTML.slice(0, 80)] : [];
    }),
  );
}

const LAYOUTS = [
  { width: 360, height: 560 },
  { width: 740, height: 300 },
  { width: 1280, height: 800 },
];

/** Checks the page in each of the table's layouts, or at other sizes, and saves pictures if they are wanted. */
export async function atEachSize(page: Page, name: string, check?: (size: ViewportSize) => unknown, sizes = LAYOUTS) {
  for (const size of sizes) {
    await page.setViewportSize(size);
    try {
      await check?.(size);
    } finally {
      if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/${name}-${size.width}.png` });
    }
  }
}
