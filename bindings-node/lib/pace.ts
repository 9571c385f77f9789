import { nextTurn } from "./platform.js";

const TURN_MS = 10;

/** Input that is at hand needs no waiting, so a long read has to give the event loop its turns. */
export class Pace {
  #lastTurn = performance.now();

  get isDue(): boolean {
    return performance.now() - this.#lastTurn > TURN_MS;
  }

  async turn(): Promise<void> {
    await nextTurn();
    this.#lastTurn = performance.now();
  }
}
