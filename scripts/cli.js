// `peril-dice` in a checkout. It stays one process, so that signals reach the server.
import { build, install } from "./checkout.js";

install();
build();
await import(new URL("../dist/cli/main.js", import.meta.url).href);
