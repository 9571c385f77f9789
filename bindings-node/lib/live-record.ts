import * as check from "./arguments.js";

/** Where a live record's entries really are. Either change may throw, and then changes nothing. */
export interface Entries<Value> {
  all(): Iterable<readonly [string, Value]>;
  /** Gives the value as it is stored, if the entry stands alone. */
  set(name: string, value: unknown): Value;
  remove(name: string): void;
  /** Whether a change to this entry leaves the others alone. */
  standsAlone(name: string): boolean;
}

/** Looks like a plain object, but assignments and `delete` go to its owner, which checks them. */
export class LiveRecord<Value> {
  readonly view: Record<string, Value>;
  // The proxy's target holds the entries, because `console.log` looks straight at it.
  readonly #shown: Record<string, Value> = {};
  readonly #entries: Entries<Value>;

  constructor(entries: Entries<Value>) {
    this.#entries = entries;
    for (const [name, value] of entries.all()) this.#show(name, value);
    const set = (key: string | symbol, value: unknown): boolean => {
      const name = check.wholeText(key, "the name");
      const stored = entries.set(name, value);
      if (entries.standsAlone(name)) this.#show(name, stored);
      else this.refresh();
      return true;
    };
    this.view = new Proxy(this.#shown, {
      set: (_, key, value) => set(key, value),
      defineProperty: (_, key, descriptor) => set(key, descriptor.value),
      deleteProperty: (_, key) => {
        const name = check.wholeText(key, "the name");
        entries.remove(name);
        if (entries.standsAlone(name)) delete this.#shown[name];
        else this.refresh();
        return true;
      },
      preventExtensions: () => false,
    });
  }

  /** For the owner to call after a change of its own. */
  refresh(): void {
    for (const name of Object.keys(this.#shown)) delete this.#shown[name];
    for (const [name, value] of this.#entries.all()) this.#show(name, value);
  }

  #show(name: string, value: Value): void {
    if (name !== "__proto__") this.#shown[name] = value;
    else Object.defineProperty(this.#shown, name, { value, enumerable: true, configurable: true });
  }
}
