/** Pyodide's lock file with no packages in it. The bundler fills it in. */
declare const PYODIDE_LOCK: string;

interface Window {
  /** Clicks that start.js heard before the lessons' script had loaded. */
  robotutorEarlyClicks?: MouseEvent[];
  /** Workers that start.js has made, by script, until they are taken. */
  robotutorEarlyWorkers?: Record<string, Worker>;
  /** Set by page.js. */
  robotutorRuns?: boolean;
}
