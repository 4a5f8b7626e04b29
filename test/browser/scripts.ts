import type { Page } from "playwright-core";
import { expect } from "vitest";

export const scriptsOf = (page: Page) =>
  page.evaluate(() =>
    (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith(".js"))
      .map(({ name, encodedBodySize }) => ({ name, bytes: encodedBodySize })),
  );

export async function expectScriptWithin(page: Page, limit: number) {
  const loaded = await scriptsOf(page);
  expect(loaded.filter(({ bytes }) => bytes === 0)).toEqual([]);
  const total = loaded.reduce((sum, { bytes }) => sum + bytes, 0);
  expect(total, JSON.stringify(loaded)).toBeLessThanOrEqual(limit);
}
