// The list of one's own levels.

import { create, named, update } from '../base/dom.js';
import { find, findButton } from '../site/find.js';
import { colours } from './colours.js';
import { draft } from './draft.js';
import { Drawing } from './drawing.js';
import { levels } from './levels.js';
import { begin, paintLevel } from './paint.js';
import { say } from './words.js';

/** @import { Design } from '../generated/editor.d.ts' */
/** @import { Kept } from './levels.js' */

const THUMBNAIL_PIXELS = 120;

const list = find('levels', HTMLElement);
/**
 * A level deleted here keeps its row for Undo, so a second click cannot land on the next level either.
 * @type {Map<string, Kept>}
 */
const deleted = new Map();
/** @type {Map<string, { node: HTMLElement, show: (design: Design) => void }>} */
const rows = new Map();

/** @param {Design} design */
const titleOf = ({ title }) => title || say('untitled');

/** @param {string} id */
function choose(id) {
  const gone = deleted.get(id);
  if (gone && !levels.get(id)) levels.set(id, gone);
  deleted.delete(id);
  draft.open(id);
  scrollTo(0, 0);
}

/** @param {string} id */
function remove(id) {
  const kept = levels.get(id);
  if (kept) deleted.set(id, kept);
  levels.set(id, null);
  draft.open(draft.id);
}

/** @param {string} id */
function rowOf(id) {
  const [canvas, title, about] = [create('canvas'), create('b'), create('small')];
  const [open, bin] = [create('button', {}, canvas, title, about), create('button', { className: 'icon' }, '✕')];
  open.onclick = ({ detail }) => detail > 1 || choose(id);
  bin.onclick = () => {
    open.focus();
    remove(id);
  };
  let painted = '';
  const show = (/** @type {Design} */ design) => {
    const isGone = !levels.get(id);
    update(title, { textContent: isGone ? say('bringBack', titleOf(design)) : titleOf(design) });
    update(open, { ariaCurrent: id === draft.id ? 'true' : null });
    update(bin, { disabled: isGone, ...named(say('delete', titleOf(design))) });
    const size = design.drawing.split('\n');
    update(about, { textContent: `${size[0].length}×${size.length} · ${say(/** @type {'classic'} */ (design.mode))}` });
    if (painted === design.mode + design.drawing) return;
    painted = design.mode + design.drawing;
    const drawing = new Drawing(design);
    paintLevel(...begin(canvas, drawing, Math.ceil(THUMBNAIL_PIXELS / Math.max(drawing.width, drawing.height))), drawing);
  };
  return { node: create('li', {}, open, bin), show };
}

/** Ids run in the order of their making, so a row keeps its place while its level changes. */
function show() {
  const shown = new Map([...deleted, ...levels.all()]);
  for (const id of rows.keys()) if (!shown.has(id)) rows.delete(id);
  const nodes = [...shown].sort(([a], [b]) => (a < b ? 1 : -1)).map(([id, { design }]) => {
    const row = rows.get(id) ?? rowOf(id);
    rows.set(id, row);
    row.show(design);
    return row.node;
  });
  if (nodes.length !== list.children.length || nodes.some((node, place) => node !== list.children[place])) list.replaceChildren(...nodes);
}

findButton('new').onclick = () => {
  draft.openBlank();
  scrollTo(0, 0);
};
findButton('duplicate').onclick = () => draft.add({ ...draft.design, title: say('copyOf', titleOf(draft.design)) });
draft.addEventListener('settle', show);
colours.addEventListener('change', () => {
  rows.clear();
  show();
});
