import { shellMessages } from "../messages/en/shell.ts";

/** Gives a note to show. Plain http has no clipboard API, so there `select` must put the text in a selected field. */
export async function copyText(text: string, select: () => unknown): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    await select();
    if (!document.execCommand("copy")) return shellMessages.copyByHand();
  }
  return shellMessages.copied();
}
