// What a bundler that builds for the browser gets for `movetext`: `movetext/web`, ready at once.

import { initSync } from "../web/movetext.js";
import { bytes } from "./wasm.js";

initSync(bytes());

export * from "../web/movetext.js";
