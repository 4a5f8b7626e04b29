// `peril-dice` in a checkout.
import { build, install } from "./checkout.js";

// npm passes a signal on only to the shell between us, which dies of it. That is our cue to stop.
if (process.env.npm_lifecycle_event === "start") {
  const shell = process.ppid;
  setInterval(() => process.ppid === shell || process.kill(process.pid, "SIGTERM"), 250).unref();
}

install();
build();
await import(new URL("../dist/cli/main.js", import.meta.url).href);
