/**
 * The node with this id, which the page's HTML must hold.
 * @template {HTMLElement} Found
 * @param {string} id
 * @param {new () => Found} kind
 */
export function find(id, kind) {
  const node = document.getElementById(id);
  if (node instanceof kind) return node;
  throw new Error(`the page has no ${kind.name} #${id}`);
}

/** @param {string} id */
export const findButton = (id) => find(id, HTMLButtonElement);
