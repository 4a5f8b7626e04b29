// The worker's entry point when the server runs from its source. A build puts worker-main.ts itself under this name.
import { register } from "tsx/esm/api";

register();
await import("./worker-main.ts");
