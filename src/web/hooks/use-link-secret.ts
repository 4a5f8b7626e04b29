import { useEffect, useState } from "preact/hooks";

/** The secret after the # of a sign-in link. Pasting another link into the same tab changes it without a reload. */
export function useLinkSecret(): [secret: string, forget: () => void] {
  const [secret, setSecret] = useState(secretInAddress);
  useEffect(() => {
    const readSecret = (): void => setSecret(secretInAddress());
    addEventListener("hashchange", readSecret);
    return () => removeEventListener("hashchange", readSecret);
  }, []);
  return [secret, () => setSecret("")];
}

/** Leaves out any punctuation that was copied along with the link. */
function secretInAddress(): string {
  return /^#([\w-]{1,64})/.exec(location.hash)?.[1] ?? "";
}
