// npm runs this before it packs, for an install from a git URL, and after it installs a checkout's packages.
import { build, install } from "./checkout.js";

// If checkout.js started that install, its caller builds next, when a build is wanted at all.
if (!process.env.PERIL_PREPARING) {
  install();
  build();
}
