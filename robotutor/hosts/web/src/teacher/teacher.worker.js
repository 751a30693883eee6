// A worker of the teacher's view. Requests and replies are JSON; see room_view.py.

import { serve } from "../python/serve.js";

serve((pyodide) => {
  const view = pyodide.pyimport("robotutor.hosts.page.room_view").RoomView();
  const answer = view.answer.copy();
  return (request) => answer(request);
});
