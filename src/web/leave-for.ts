/** Resolves only if Back restores this page from the browser's cache, so a form stays busy while the next page loads. */
export async function leaveFor(path: string): Promise<void> {
  location.assign(path);
  await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}
