/** Pyodide's lock file with no packages in it. The bundler fills it in. */
declare const PYODIDE_LOCK: string;

/** The book's storage as the bar at the top uses it. */
interface PageStorage {
  read(key: string): string | null;
  /** False if the text could not be kept, even for this visit. */
  replace(key: string, text: string): boolean;
}

interface Window {
  /** Set by page.js, on a page with lessons. */
  robotutorStorage?: PageStorage;
  /** Set by page.js: calls a "module:function" that changes the store, and shows the change. */
  robotutorCall?: (name: string, ...values: unknown[]) => Promise<unknown>;
  /** Clicks that start.js heard before the lessons' script had loaded. */
  robotutorEarlyClicks?: MouseEvent[];
  /** Workers that start.js has made, by script, until they are taken. */
  robotutorEarlyWorkers?: Record<string, Worker>;
  /** Set by page.js. */
  robotutorRuns?: boolean;
}
