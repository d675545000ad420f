import { Store } from "./store.ts";

export interface Session {
  /** The key that goes with every request. */
  key?: string;
  /** Why the server wants a key, or another one. While it is set, the sign-in form is shown. */
  refusal?: string;
}

// Servers behind one proxy share an origin, and must not get each other's keys.
const ITEM = `zerolayer-key:${location.pathname}`;

/** Uses the tab's storage. A browser that blocks it keeps the key only until the page reloads. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export const session: Store<Session> = new Store<Session>({
  key: withStorage((storage) => storage.getItem(ITEM)) ?? undefined,
});

export function signIn(key: string): void {
  withStorage((storage) => storage.setItem(ITEM, key));
  session.set({ key });
}

/** Forgets the key. `refusal` is the server's reason, if it refused that key. */
export function signOut(refusal = ""): void {
  withStorage((storage) => storage.removeItem(ITEM));
  session.set({ refusal });
}
