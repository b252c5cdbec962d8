// Transactions on an IndexedDB store, with the browsers' differences hidden.
import { createStore } from "idb-keyval";

type Action<Result> = (store: IDBObjectStore) => Result | PromiseLike<Result>;

/** Runs an action in one transaction, and resolves once that is complete. If it fails, nothing has changed. */
export type Transact = <Result>(mode: IDBTransactionMode, action: Action<Result>) => Promise<Result>;

export const isOutOfRoom = (error: unknown): boolean =>
  error instanceof DOMException && error.name === "QuotaExceededError";

export function openStore(database: string, name: string): Transact {
  let connection = createStore(database, name);
  return async (mode, action) => {
    const attempt = () => connection(mode, (store) => runToEnd(store, action));
    try {
      return await attempt();
    } catch (error) {
      if (isOutOfRoom(error)) throw error;
      // iOS closes the connection of a page in the background, and may not say so.
      connection = createStore(database, name);
      return attempt();
    }
  };
}

async function runToEnd<Result>(store: IDBObjectStore, action: Action<Result>): Promise<Result> {
  const { transaction } = store;
  const ended = endOf(transaction);
  try {
    const [result] = await Promise.all([action(store), ended]);
    return result;
  } catch (error) {
    ended.catch(() => {});
    try {
      transaction.abort();
    } catch {
      // It has ended already.
    }
    throw error;
  }
}

/** It adds listeners, because the actions of idb-keyval overwrite handlers such as `oncomplete`. */
function endOf(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.addEventListener("complete", () => resolve());
    // Firefox and Safari put a full store's error on the request, and Chromium puts it on the transaction.
    transaction.addEventListener("error", (event) => reject((event.target as IDBRequest).error));
    transaction.addEventListener("abort", () => reject(transaction.error));
  });
}
