// The words beside the board: the rules' verdict, and a hint or some news.

import { create, prefersCalm, update } from '../base/dom.js';
import { wake } from '../base/scheduler.js';
import { find, findButton } from '../site/find.js';
import { knownTwists } from '../site/twists.js';
import { draft } from './draft.js';
import { brush, toolbar } from './toolbar.js';
import { say } from './words.js';

const [verdictNode, hint] = ['verdict', 'hint'].map((id) => find(id, HTMLElement));
const [fillIn, goBack] = ['fill-in', 'go-back'].map(findButton);
/**
 * It stands in the hint's place for as long as the design that it is about.
 * @type {{ words: () => string, design: object, earlier?: string } | undefined}
 */
let news;

function show() {
  const { verdict: { problems, link, outOfReach, goal }, canWallIn } = draft.view;
  const lines = link ? [outOfReach ?? (goal === null ? say('readyToFill') : say('ready', goal))] : problems.map(({ message }) => message);
  const twists = link && draft.view.pieces.foods.length > 0 ? knownTwists(draft.design.twists) : [];
  if (twists.includes('portal')) lines.push(say('drawnPortals'));
  if (twists.includes('wings')) lines.push(say('drawnWings'));
  update(verdictNode, { className: problems.length > 0 ? 'bad' : outOfReach ? 'doubtful' : 'fine', ariaBusy: `${draft.stroke}` });
  if (verdictNode.textContent !== lines.join('')) verdictNode.replaceChildren(...lines.map((line) => create('p', {}, line)));

  update(fillIn, { hidden: !canWallIn });
  if (news?.design !== draft.design) news = undefined;
  update(hint, { textContent: news?.words() || (problems.length > 0 ? '' : say(`${brush().tool}Hint`)) });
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

fillIn.onclick = () => draft.act('wallIn');
goBack.onclick = () => draft.open(news?.earlier);
// Both buttons hide once they have done their work.
for (const button of [fillIn, goBack]) button.addEventListener('click', () => find('board', HTMLElement).focus({ preventScroll: true }));
draft.addEventListener('change', () => wake(show));
toolbar.addEventListener('change', () => tell());
