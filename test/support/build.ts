import { build } from "../../scripts/checkout.js";

export default build;
