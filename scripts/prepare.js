// npm runs this before it packs, for an install from a git URL, and after it installs a checkout's packages.
import { build, install } from "./checkout.js";

// npm hands --global down to the install in its temporary clone, and the two installs then overwrite each other's files.
if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global === "true") {
  console.error("npm cannot build a git URL with --global. Run `npm pack URL`, then `npm install -g` on that file.");
  process.exit(1);
}

// If checkout.js started that install, its caller builds next, when a build is wanted at all.
if (!process.env.PERIL_PREPARING) {
  install();
  build();
}
