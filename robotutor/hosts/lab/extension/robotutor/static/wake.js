// A JupyterLab extension, small enough to need no bundler. `robotutor lab` switches it on.
// It runs the cells that only call up a lesson, and never any other code.
(() => {
  const LESSON = /^(from robotutor import lesson|lesson\("[\w-]+\/[\w-]+"\))$/;
  const NARROW = 1000; // pixels: below this the list of files leaves a board too little room
  const woken = new WeakSet();

  const isLesson = (cell) =>
    cell.model.type === "code" && LESSON.test(cell.model.sharedModel.getSource().trim());

  function wake(panel) {
    for (const cell of panel.content.widgets.filter(isLesson)) {
      cell.addClass("rt-lab-call");
      cell.constructor.execute(cell, panel.sessionContext);
    }
  }

  async function watch(panel) {
    if (!panel?.sessionContext || !panel.content?.widgets || woken.has(panel)) return;
    woken.add(panel);
    await panel.context.ready;
    await panel.sessionContext.ready;
    wake(panel);
    let restarting = false;
    panel.sessionContext.statusChanged.connect((_session, status) => {
      if (status.endsWith("restarting")) restarting = true;
      else if (restarting && status === "idle") {
        restarting = false;
        wake(panel);
      }
    });
  }

  // ipycanvas swallows the wheel and Tab, and tells the kernel of every move of the mouse.
  function keepFromCanvas(type, unwanted) {
    const keep = (event) => {
      if (event.target.matches?.(".rt-lab canvas") && unwanted(event)) event.stopPropagation();
    };
    document.addEventListener(type, keep, { capture: true, passive: true });
  }

  const plugin = {
    id: "robotutor:wake",
    autoStart: true,
    activate(app) {
      const style = document.head.appendChild(document.createElement("style"));
      style.textContent = `.rt-lab-call .jp-Cell-inputWrapper { display: none; }
        .rt-lab-call .jp-OutputPrompt { visibility: hidden; }`;
      keepFromCanvas("wheel", () => true);
      keepFromCanvas("keydown", (event) => event.key === "Tab");
      keepFromCanvas("mousemove", (event) => !event.buttons);
      app.shell.currentChanged.connect(() => watch(app.shell.currentWidget));
      app.restored.then(() => {
        if (innerWidth < NARROW) app.shell.collapseLeft();
        watch(app.shell.currentWidget);
      });
    },
  };

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.robotutor = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
