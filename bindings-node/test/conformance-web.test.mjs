// Runs every case of tests/conformance on the WebAssembly build.

process.env.MOVETEXT_WEB = "1";
await import("./conformance.test.mjs");
