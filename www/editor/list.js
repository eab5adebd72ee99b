// The list of one's own levels.

import { designPieces } from '../base/core.js';
import { create, named, update } from '../base/dom.js';
import { find, findButton } from '../site/find.js';
import { iconButton } from '../site/icons.js';
import { knownTwists, sayTwists } from '../site/twists.js';
import { list } from '../site/words.js';
import { colours } from './colours.js';
import { draft } from './draft.js';
import { keepLevel, levels } from './levels.js';
import { begin, paintLevel } from './paint.js';
import { language, say } from './words.js';

/** @import { Design } from '../generated/editor.d.ts' */
/** @import { OwnLevel } from '../generated/profile.d.ts' */

const THUMBNAIL_PIXELS = 120;

const shelf = find('levels', HTMLElement);
/**
 * A level deleted here keeps its row for Undo, so a second click cannot land on the next level either.
 * @type {Map<string, OwnLevel>}
 */
const deleted = new Map();
/** @type {Map<string, { node: HTMLElement, show: (design: Design, isGone: boolean) => void }>} */
const rows = new Map();

/** @param {Design} design */
const titleOf = ({ title }) => title || say('untitled');

/** @param {string} id */
function choose(id) {
  const gone = deleted.get(id);
  if (gone && !levels.get(id)) keepLevel(id, gone);
  deleted.delete(id);
  draft.open(id);
  scrollTo(0, 0);
}

/** @param {string} id */
function remove(id) {
  const kept = levels.get(id);
  if (kept) deleted.set(id, kept);
  keepLevel(id, null);
  draft.open(draft.id);
}

/** @param {string} id */
function rowOf(id) {
  const [canvas, title, about] = [create('canvas'), create('b'), create('small')];
  const [open, bin] = [create('button', {}, canvas, title, about), iconButton('close', {})];
  open.onclick = ({ detail }) => detail > 1 || choose(id);
  bin.onclick = () => {
    open.focus();
    remove(id);
  };
  let painted = '';
  const show = (/** @type {Design} */ design, /** @type {boolean} */ isGone) => {
    update(title, { textContent: isGone ? say('bringBack', titleOf(design)) : titleOf(design) });
    update(open, { ariaCurrent: id === draft.id ? 'true' : null });
    update(bin, { disabled: isGone, ...named(say('delete', titleOf(design))) });
    const wanted = [language(), design.mode, design.twists, design.drawing].join();
    if (painted === wanted) return;
    painted = wanted;
    const pieces = designPieces(design);
    about.textContent = list(`${pieces.width}×${pieces.height}`, say(pieces.mode), sayTwists(knownTwists(design.twists)));
    paintLevel(...begin(canvas, pieces, Math.ceil(THUMBNAIL_PIXELS / Math.max(pieces.width, pieces.height))), pieces);
  };
  return { node: create('li', {}, open, bin), show };
}

/** Ids run in the order of their making, so a row keeps its place while its level changes. */
function show() {
  const shown = new Map([...deleted, ...levels]);
  for (const id of rows.keys()) if (!shown.has(id)) rows.delete(id);
  const nodes = [...shown].sort(([a], [b]) => (a < b ? 1 : -1)).map(([id, { design }]) => {
    const row = rows.get(id) ?? rowOf(id);
    rows.set(id, row);
    row.show(design, !levels.has(id));
    return row.node;
  });
  if (nodes.length !== shelf.children.length || nodes.some((node, place) => node !== shelf.children[place])) shelf.replaceChildren(...nodes);
}

findButton('new').onclick = () => {
  draft.show();
  scrollTo(0, 0);
};
findButton('duplicate').onclick = () => {
  const [first, taken] = [say('copyOf', titleOf(draft.design)), [...levels.values()].map(({ design }) => design.title)];
  let title = first;
  for (let number = 2; taken.includes(title); number++) title = `${first} (${number})`;
  draft.add({ ...draft.design, title });
};
draft.addEventListener('settle', show);
colours.addEventListener('change', () => {
  rows.clear();
  if (draft.id) show();
});
