// The worker's half of a PythonWorker.

import { downloadPython, startPython } from "./start.js";

/**
 * Start Python, then answer the page's messages with the function that `prepare` returns.
 * If that throws, the page ends the worker. `tell` sends news ahead of the reply.
 * @param {(pyodide: import("./interpreter.js").Pyodide, tell: (news: any) => void) =>
 *   (message: any) => any} prepare
 */
export function serve(prepare) {
  /** @param {import("./worker.js").Report} report */
  const post = (report) => self.postMessage(report);
  /** @param {number} patience @param {number} [percent] of the download */
  const askPatience = (patience, percent) => post({ patience, percent });
  // The page's first worker is made by start.js, and gets going before anybody speaks to it.
  let headStart = self.name === "early" ? downloadPython(false, askPatience) : null;
  headStart?.catch(() => {}); // reported in answer to the first message
  /** @type {(message: any) => any} */
  let answer = async (start) => {
    const downloads = headStart ?? downloadPython(start.cold, askPatience);
    headStart = null;
    const pyodide = await startPython(start, downloads, askPatience);
    answer = prepare(pyodide, (news) => post({ news }));
  };
  self.onmessage = async ({ data }) => {
    try {
      post({ reply: await answer(data) });
    } catch (error) {
      post({ fault: String(error), unsupported: error instanceof WebAssembly.CompileError });
    }
  };
}
