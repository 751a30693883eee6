// The worker that runs a page's lessons. Requests and replies are JSON; see session.py.

import { serve } from "./python/serve.js";

serve((pyodide, tell) => {
  const session = pyodide.pyimport("robotutor.hosts.page.session").Session(tell);
  const answer = session.answer.copy();
  return (request) => answer(request);
});
