import { testIn } from "./suite.mjs";

await testIn("chromium");
