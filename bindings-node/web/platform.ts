// What lib/platform.ts is to Node. The build puts this in its place.

import type * as NodePlatform from "../lib/platform.js";
import { absent, host, type Native } from "../lib/wasm.js";

type Platform = typeof NodePlatform;

export let native: Native = absent("movetext is not ready: call `await init()` first");
export const hasAddon: boolean = false;
export let isReady = false;

export const [imports, connect] = host();

/** The first instance stays, since it holds every board and game. */
export function start(instance: WebAssembly.Instance): void {
  if (!isReady) native = connect(instance);
  isReady = true;
}

export const errorName: Platform["errorName"] = () => "EIO";

export const pathText: Platform["pathText"] = String;

export const readFile: Platform["readFile"] = () => {
  return absent("a browser has no paths: pass the file's bytes").read?.();
};

let channel: MessageChannel | undefined;
const waiting: (() => void)[] = [];

/** A timer would be slowed down in a tab that is hidden, and a new channel takes a call to another process. */
export const nextTurn: Platform["nextTurn"] = () =>
  new Promise((resolve) => {
    channel ??= new MessageChannel();
    const { port1, port2 } = channel;
    waiting.push(resolve);
    port1.onmessage = () => {
      waiting.shift()?.();
      // A port that is listened to keeps Node running.
      if (waiting.length === 0) port1.onmessage = null;
    };
    port2.postMessage(null);
  });

export const show: Platform["show"] = (value) => {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  return Object(value) === value ? Object.prototype.toString.call(value) : String(value);
};

export const watch: Platform["watch"] = () => () => {};
