// The worker in which a child's code runs, apart from the page and its lessons.

import { serve } from "../python/serve.js";

serve((pyodide, tell) => {
  const { run } = pyodide.pyimport("robotutor.hosts.page.code_session");
  const start = () => tell({ started: true });
  /** @param {string} html */
  const show = (html) => tell({ html });
  return (request) => JSON.parse(run(JSON.stringify(request), start, show));
});
