// The words beside the board: the rules' verdict, and a hint or some news.

import { create, prefersCalm, update } from '../base/dom.js';
import { wake } from '../base/scheduler.js';
import { find, findButton } from '../site/find.js';
import { draft } from './draft.js';
import { Drawing, EMPTY, FOOD, WALL } from './drawing.js';
import { tool, toolbar } from './toolbar.js';
import { say } from './words.js';

/** @import { Problem } from '../generated/editor.d.ts' */

const [verdictNode, hint] = ['verdict', 'hint'].map((id) => find(id, HTMLElement));
const [fillIn, goBack] = ['fill-in', 'go-back'].map(findButton);
/**
 * It stands in the hint's place for as long as the design that it is about.
 * @type {{ words: () => string, design: object, earlier?: string } | undefined}
 */
let news;

/** Every snake is a lone head as its stroke begins, which is no fault yet. */
export const problemsShown = () => draft.verdict?.problems.filter(({ kind }) => !(kind === 'noBody' && draft.stroke)) ?? [];

/**
 * The rules' own words for a lone head ask for an arrow, which only a text has.
 * @param {Problem} problem
 */
export const describe = ({ kind, message }) => (kind === 'noBody' ? say('loneHead') : message);

/** @param {number[]} cells */
function wallIn(cells) {
  const drawing = new Drawing(draft.design);
  drawing.fill(cells, WALL);
  draft.change({ drawing: `${drawing}` });
}

function show() {
  const [problems, { verdict, drawing }] = [problemsShown(), draft];
  const fine = verdict?.link ? [verdict.outOfReach ?? say('ready', verdict.goal)] : [];
  const lines = [...problems.map(describe), ...fine];
  update(verdictNode, { className: problems.length > 0 ? 'bad' : verdict?.outOfReach ? 'doubtful' : 'fine', ariaBusy: `${!!draft.stroke}` });
  if (verdictNode.textContent !== lines.join('')) verdictNode.replaceChildren(...lines.map((line) => create('p', {}, line)));

  const sealed = problems.find(({ kind }) => kind === 'sealedOff')?.cells ?? [];
  const canFill = sealed.length > 0 && sealed.every((cell) => [EMPTY, FOOD].includes(drawing.marks[cell]));
  Object.assign(fillIn, { hidden: !canFill, onclick: () => wallIn(sealed) });
  if (news?.design !== draft.design) news = undefined;
  update(hint, { textContent: news?.words() ?? (problems.length > 0 ? '' : say(`${tool()}Hint`)) });
  update(goBack, { hidden: !news?.earlier });
  return false;
}

/**
 * @param {() => string} [words] None brings the hint back.
 * @param {string} [earlier] The level to offer a way back to.
 */
export function tell(words, earlier) {
  news = words && { words, earlier, design: draft.design };
  show();
}

/** Draws the eye to why the level cannot be played. */
export function pointAtProblems() {
  verdictNode.scrollIntoView({ block: 'nearest' });
  if (!prefersCalm()) verdictNode.animate({ translate: ['0', '-5px', '5px', '-3px', '0'] }, 260);
}

goBack.onclick = () => draft.open(news?.earlier);
// Both buttons hide once they have done their work.
for (const button of [fillIn, goBack]) button.addEventListener('click', () => find('board', HTMLElement).focus({ preventScroll: true }));
draft.addEventListener('change', () => wake(show));
toolbar.addEventListener('change', () => tell());
