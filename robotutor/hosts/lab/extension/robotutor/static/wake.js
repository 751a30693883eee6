// A JupyterLab extension, small enough to need no bundler. `robotutor lab` switches it on.
// It runs the cells that only call up a lesson, and never any other cell. It also guards them,
// and shows each child their own code.
(() => {
  const LESSON = /^(from robotutor import lesson|lesson\("[\w-]+\/[\w-]+"\))$/;
  const NARROW = 1000; // pixels: below this the list of files leaves a board too little room
  const START_LINK = '__import__("robotutor.club.serve.lab_kernel", fromlist=["link"]).link();';
  const MARK = "robotutor"; // in a cell's metadata: see hosts/lab/own_code.py
  const REVEAL = "robotutor:show-lesson-cells";
  const MILLISECONDS_TO_SAVE = 400;
  const woken = new WeakSet();
  const revealed = new WeakSet();
  const links = new WeakMap();

  const sourceOf = (cell) => cell.model.sharedModel.getSource();
  const isLesson = (cell) => cell.model.type === "code" && LESSON.test(sourceOf(cell).trim());

  // Lesson cells are hidden, so a stray key must not delete, cut, merge or retype them.
  function guard(panel) {
    const isHidden = !revealed.has(panel);
    for (const cell of panel.content.widgets.filter(isLesson)) {
      const { model } = cell;
      cell.toggleClass("rt-lab-call", isHidden);
      for (const name of ["deletable", "editable"]) {
        if (isHidden) model.setMetadata(name, false);
        else model.deleteMetadata(name);
      }
    }
  }

  function wake(panel) {
    const lessons = panel.content.widgets.filter(isLesson);
    if (!lessons.length) return;
    guard(panel);
    if (!links.has(panel)) links.set(panel, new KernelLink(panel));
    links.get(panel).connect();
    for (const cell of lessons) cell.constructor.execute(cell, panel.sessionContext);
  }

  // Shows the kernel the notebook's code, and makes the changes that it asks for.
  // The other end is hosts/lab/notebook_link.py.
  class KernelLink {
    words = {};
    #panel;
    #comm = null;
    #sent = null; // each cell's source, while an answer is awaited
    #isWanted = false;
    #timer = 0;

    constructor(panel) {
      this.#panel = panel;
      const soon = () => {
        this.#timer ||= setTimeout(() => this.#ask(), MILLISECONDS_TO_SAVE);
      };
      panel.content.modelContentChanged.connect(soon);
      panel.content.stateChanged.connect(soon);
    }

    async connect() {
      this.#comm = this.#sent = null;
      const kernel = this.#panel.sessionContext.session?.kernel;
      if (!kernel) return;
      await kernel.requestExecute({ code: START_LINK, silent: true, stop_on_error: false }).done;
      this.#comm = kernel.createComm("robotutor");
      this.#comm.onMsg = ({ content }) => this.#hear(content.data);
      this.#comm.open({});
    }

    #hear({ words, cells }) {
      if (this.#panel.isDisposed) return;
      if (words) this.#sayHowToRun(words);
      if (cells) for (const answer of cells) this.#change(answer);
      else this.#ask();
    }

    #sayHowToRun(words) {
      this.words = words;
      const isPlain = (cell) => !isLesson(cell) && /^[^%]/.test(sourceOf(cell));
      const first = this.#codeCells().find(isPlain);
      if (first) first.node.dataset.rtHow = words.howToRun;
    }

    #codeCells() {
      return this.#panel.content.widgets.filter((cell) => cell.model.type === "code");
    }

    async #ask() {
      clearTimeout(this.#timer);
      this.#timer = 0;
      this.#isWanted = true;
      if (this.#sent || !this.#comm || this.#comm.isDisposed || this.#panel.isDisposed) return;
      this.#isWanted = false;
      const { content, context } = this.#panel;
      const cells = this.#codeCells().map((cell) => {
        return { id: cell.model.id, source: sourceOf(cell), metadata: cell.model.metadata };
      });
      const typingIn = content.mode === "edit" ? content.activeCell.model.id : null;
      const sent = new Map(cells.map(({ id, source }) => [id, source]));
      this.#sent = sent;
      try {
        await this.#comm.send({ name: context.path.split("/").pop(), cells, typingIn }).done;
      } catch {
        // The kernel has gone. The code is still in its cell, and the next kernel will save it.
      }
      if (this.#sent === sent) this.#sent = null;
      if (this.#isWanted) this.#ask();
    }

    #change({ mark, next }) {
      const cell = this.#codeCells().find(({ model }) => model.id === mark.cell);
      if (!cell) return;
      const { model } = cell;
      const hasMovedOn = sourceOf(cell) !== this.#sent?.get(mark.cell);
      const wanted = hasMovedOn ? mark : next.mark;
      const present = model.getMetadata(MARK) ?? {};
      if (Object.keys(wanted).some((name) => wanted[name] !== present[name])) {
        model.setMetadata(MARK, wanted);
      }
      model.setMetadata("deletable", false);
      // An exercise comes with a verdict on its starting code, which this child has not run.
      if (!present.key && next.source.startsWith("%%")) model.clearExecution();
      if (hasMovedOn || next.source === sourceOf(cell)) return;
      model.sharedModel.setSource(next.source);
      if (next.isOther) {
        model.clearExecution();
        model.sharedModel.clearUndoHistory(); // or Undo would bring back another child's code
      }
    }
  }

  // The lessons above are still waking and growing, so hold this one until the reader takes over.
  async function scrollToLesson(panel, lessonId) {
    await panel?.context?.ready;
    const cells = panel?.content?.widgets ?? [];
    const cell = cells.find((each) => sourceOf(each).trim() === `lesson("${lessonId}")`);
    if (!cell) return;
    panel.content.activeCellIndex = cells.indexOf(cell);
    const holder = new ResizeObserver(() => cell.node.scrollIntoView({ block: "start" }));
    for (const each of cells) holder.observe(each.node);
    for (const type of ["wheel", "pointerdown", "keydown"]) {
      addEventListener(type, () => holder.disconnect(), { capture: true, once: true });
    }
  }

  function addRevealing(app) {
    const panel = () => app.shell.currentWidget;
    app.commands.addCommand(REVEAL, {
      label: () => links.get(panel())?.words.showCalls ?? "",
      isVisible: () => Boolean(links.get(panel())?.words.showCalls),
      isToggled: () => revealed.has(panel()),
      execute() {
        if (!revealed.delete(panel())) revealed.add(panel());
        guard(panel());
      },
    });
    app.contextMenu.addItem({ command: REVEAL, selector: ".jp-Notebook .jp-Cell", rank: 0 });
  }

  async function watch(panel) {
    if (!panel?.sessionContext || !panel.content?.widgets || woken.has(panel)) return;
    woken.add(panel);
    await panel.context.ready;
    guard(panel);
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
        .rt-lab-call .jp-OutputPrompt { visibility: hidden; }
        .jp-Cell[data-rt-how]::before {
          content: attr(data-rt-how); display: block; max-width: 970px; margin: 0 0 8px 73px;
          padding: 10px 12px; font: 16px/1.35 Nunito, "Trebuchet MS", system-ui, sans-serif;
          color: #2b2440; background: #efe5ff; border-left: 6px solid #8250d6; border-radius: 10px;
        }`;
      addRevealing(app);
      app.commands.commandExecuted.connect(async (_commands, { id, args, result }) => {
        if (id !== "rendermime:handle-local-link" || !args.id) return;
        await result;
        scrollToLesson(app.shell.currentWidget, decodeURIComponent(args.id).replace(/^#/, ""));
      });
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
