// Actions run one after another, each on the state that the one before it left.

import { CallError } from "../calls.js";
import { type Field, type Notice, state, update } from "../state.js";

let queue: Promise<void> = Promise.resolve();

export function notify(text: string, severity: Notice["severity"] = "info"): void {
  update({ notice: { text, severity } });
}

/** The input is at fault, so asking again would not help. */
export function isRefusal(error: unknown): error is CallError {
  return error instanceof CallError && error.kind !== undefined;
}

export function refuse(message: string): never {
  throw new CallError({ message, kind: "invalid-argument" });
}

/** An action that fails leaves the board as it was. A refusal is shown at `field`, if there is one. */
export function act(action: () => Promise<void> | void, field?: Field): Promise<void> {
  update({ waiting: state.waiting + 1 });
  queue = queue.then(async () => {
    try {
      if (state.notice?.retry) update({ notice: null });
      await action();
    } catch (error) {
      const text = (error as Error).message;
      if (!isRefusal(error)) update({ notice: { text, severity: "error", retry: () => act(action, field) } });
      else if (field === undefined) notify(text, "error");
      else update({ errors: { [field]: text } });
    } finally {
      update({ waiting: state.waiting - 1 });
    }
  });
  return queue;
}
