// The end of a win's celebration.

/**
 * Take each celebration away once it has played, or it would play again whenever its lesson came
 * back on screen.
 * @param {HTMLElement} root
 */
export function clearCelebrations(root) {
  for (const ending of ["animationend", "animationcancel"]) {
    root.addEventListener(ending, ({ target }) => {
      if (target instanceof Element && target.matches(".rt-celebration")) target.remove();
    });
  }
}
