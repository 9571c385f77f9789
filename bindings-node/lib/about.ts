import * as addon from "./addon.js";

/** The version of this package. */
export const version: string = addon.VERSION;

/** The languages whose piece letters are read and written. */
export function languages(): { code: string; name: string }[] {
  return addon.languages();
}
