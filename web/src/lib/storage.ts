/** Preferences kept in the browser. Where storage is off or damaged, the fallback stands. */

const PREFIX = "clixhall.";

export function recall<T>(key: string, fallback: T): T {
  try {
    const stored = localStorage.getItem(PREFIX + key);
    return stored === null ? fallback : (JSON.parse(stored) as T);
  } catch {
    return fallback;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // A private window may refuse; the choice then lasts until the page closes.
  }
}
