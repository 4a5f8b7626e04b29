import type { Locator, Page } from "playwright-core";

export const menu = (page: Page) => page.getByRole("dialog", { name: "Host menu" });
export const question = (page: Page) => page.getByRole("alertdialog");
export const press = (within: Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true }).click();

/** Turns the open menu to a category, and gives that page of it. */
export async function category(page: Page, name: string) {
  await press(menu(page).getByRole("navigation"), name);
  return menu(page).getByRole("region", { name, exact: true });
}

export async function pressAndConfirm(page: Page, name: string | RegExp, yes = name) {
  await press(menu(page), name);
  await press(question(page), yes);
}
