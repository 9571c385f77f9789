// What outlasts a reload, in this browser's IndexedDB: the sources with their edits, and their bytes.

import type { Source } from "./state.js";

type Store = "sources" | "bytes";

let database: Promise<IDBDatabase> | undefined;
const tabs = new BroadcastChannel("movetext-viewer");

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("movetext-viewer", 1);
    request.onupgradeneeded = () => {
      for (const store of ["sources", "bytes"]) request.result.createObjectStore(store);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function inStore<Result>(
  store: Store,
  mode: IDBTransactionMode,
  ask: (store: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  database ??= open();
  const transaction = (await database).transaction(store, mode);
  const request = ask(transaction.objectStore(store));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export function loadSources(): Promise<Source[]> {
  return inStore("sources", "readonly", (store) => store.getAll());
}

export function loadBytes(id: string): Promise<Blob | undefined> {
  return inStore("bytes", "readonly", (store) => store.get(id));
}

export async function storeBytes(id: string, bytes: Blob): Promise<void> {
  await inStore("bytes", "readwrite", (store) => store.put(bytes, id));
}

export async function storeSource(source: Source): Promise<void> {
  await inStore("sources", "readwrite", (store) => store.put(source, source.id));
  tabs.postMessage(source);
}

export async function removeSource(id: string): Promise<void> {
  await inStore("sources", "readwrite", (store) => store.delete(id));
  await inStore("bytes", "readwrite", (store) => store.delete(id));
}

/** A choice that is not worth a warning where the browser stores nothing. */
export function choice<Value>(storage: () => Storage, name: string) {
  const key = `movetext-viewer-${name}`;
  return {
    load(): Value | undefined {
      try {
        return JSON.parse(storage().getItem(key) ?? "null") ?? undefined;
      } catch {
        return undefined;
      }
    },
    store(value: Value): void {
      try {
        storage().setItem(key, JSON.stringify(value));
      } catch {}
    },
  };
}

/** Otherwise two tabs with one file would each store their edits over the other's. */
export function onStoredElsewhere(take: (source: Source) => void): void {
  tabs.onmessage = ({ data }) => take(data);
}
