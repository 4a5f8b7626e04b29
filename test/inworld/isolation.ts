import { networkInterfaces } from "node:os";

/** The simulator listens on every interface, and the avatars' library knows the way to a real grid. */
export function requireOnlyLoopback() {
  const addresses = Object.values(networkInterfaces()).flat();
  if (process.env.PERIL_ISOLATED !== "1" || addresses.some((address) => !address?.internal)) {
    throw new Error("This test needs a network that has only loopback. Run it with `npm run test:inworld`.");
  }
}
