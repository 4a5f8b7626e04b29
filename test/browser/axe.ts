import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";

/** What axe finds on the page, or in one part of it. */
export async function axeViolations(page: Page, selector?: string) {
  // Otherwise each check opens a second page, to merge the results of frames. The product has no frames.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  return (await (selector ? axe.include(selector) : axe).analyze()).violations;
}
