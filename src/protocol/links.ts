export const DEVICE_LINK_MINUTES = 10;

/** Browsers never send a fragment, so the secret reaches no log and no link preview. */
export function claimUrl(base: string, secret: string, toHostMenu = false): string {
  return `${base}claim${toHostMenu ? "?host" : ""}#${secret}`;
}
