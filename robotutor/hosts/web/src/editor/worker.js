// The worker in which a child's code runs, apart from the page and its lessons.

import { serve } from "../python/serve.js";

serve((pyodide, tell) => {
  const { run, answer } = pyodide.pyimport("robotutor.hosts.page.code_session");
  /** @param {string} progress */
  const alive = (progress) => tell({ progress });
  /** @param {string} html */
  const show = (html) => tell({ html });
  // A text is a session's request about a lesson that a cell has made.
  return (request) =>
    typeof request === "string"
      ? answer(request)
      : JSON.parse(run(JSON.stringify(request), alive, show));
});
