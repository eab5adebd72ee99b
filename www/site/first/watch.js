// Runs before a page's own script, in any browser. It shows the note that Coil could not start if that script
// fails to load or throws. A script that has run to its end removes the note.

const note = /** @type {HTMLElement} */ (document.getElementById('unstarted'));

addEventListener('error', ({ target, message }) => {
  const cause = target instanceof HTMLScriptElement ? `✕ ${target.src}` : message;
  if (!cause || !note.hidden) return;
  /** @type {Element} */ (note.lastElementChild).textContent = cause;
  note.hidden = false;
}, true);

export {};
