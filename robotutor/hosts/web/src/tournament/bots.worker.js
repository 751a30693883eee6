// A worker in which a tournament's bots run, apart from the page and its lessons; see worker.py.

import { serve } from "../python/serve.js";

serve((pyodide, tell) => {
  // A worker never has localStorage. These hold the offline book, and no bot needs them.
  for (const name of ["caches", "indexedDB"]) {
    Reflect.deleteProperty(Object.getPrototypeOf(Object.getPrototypeOf(self)), name);
  }
  const worker = pyodide.pyimport("robotutor.tournament.worker").Worker(tell);
  return (order) => worker.hear(order);
});
