// The worker that runs a page's lessons. Requests and replies are JSON; see session.py.

import { serve } from "./python/serve.js";

serve((pyodide) => {
  const session = pyodide.pyimport("robotutor.hosts.page.session").Session();
  const answer = session.answer.copy();
  return (request) => answer(request);
});
