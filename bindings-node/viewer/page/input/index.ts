// From events to actions. Nothing here draws, or changes the game itself.

import { listenToControls } from "./controls.js";
import { listenToGestures } from "./gestures.js";
import { listenToKeys } from "./keys.js";
import { listenToTags } from "./tags.js";
import { listenToText } from "./text.js";

export function listen(): void {
  listenToControls();
  listenToGestures();
  listenToKeys();
  listenToTags();
  listenToText();
}
