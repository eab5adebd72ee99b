// A daily puzzle on the board: its caption, the noting of each try, and the result on the end card.

import { noteTry, puzzleLink, reportTry } from '../../base/core.js';
import { create, update } from '../../base/dom.js';
import { list, say, titleOfDay, today } from '../../site/dates.js';
import { dayOf, messageFor, offerDay, puzzleOf, streak } from '../../site/days.js';
import { find } from '../../site/find.js';
import { saves } from '../../site/saves.js';
import { language } from '../../site/words.js';
import { current, element, hashOf } from '../game.js';
import { openGame, personalPace, resume } from '../screens.js';

/** @import { Outline, Try } from '../../generated/daily.d.ts' */

const caption = create('p', { id: 'daily-caption', className: 'caption', hidden: true }, create('b'), create('span'));
const verdict = create('p', { id: 'daily-result', slot: 'result', hidden: true }, create('b'), ' ', create('span'));
find('caption', HTMLElement).after(caption);
element.append(verdict);

/** What the caption and the card were last made from. Most moves change none of it. */
let shown = '';
addEventListener('storage', () => (shown = ''));

/**
 * The id of the stored game that is the newest unfinished try at a day with no result.
 * @param {string} date
 */
export function unfinishedTry(date) {
  const { tries, result } = dayOf(date);
  const going = Object.keys(result ? {} : tries).filter((id) => saves.get(id)?.about.ended === false);
  return going.sort((a, b) => (saves.get(b)?.time ?? 0) - (saves.get(a)?.time ?? 0)).at(0);
}

/** @param {string} date */
export function playDay(date) {
  const id = unfinishedTry(date);
  if (id) resume(id);
  else openGame(`#${puzzleLink(date, personalPace())}`);
}

/**
 * The game on screen as a try, unless it is only being watched.
 * @param {Outline} puzzle
 * @returns {Try | undefined}
 */
function tryAt({ date, par }) {
  const game = current();
  if (!game?.status.personal || game.status.role === 'lesson' || game.status.moves < game.status.total) return undefined;
  const { goal, length, moves, assisted, pace } = game.status;
  return { id: game.entry.id, date, par, goal, length, moves, helped: assisted, pace, link: hashOf(element.replayLink()) };
}

/** @type {(node: HTMLElement, lead?: string, rest?: string) => void} */
function fill(node, lead = '', rest = '') {
  update(node, { hidden: !lead && !rest });
  update(node.children[0], { textContent: lead });
  update(node.children[1], { textContent: rest });
}

export function showDailyGame() {
  const { entry, status } = current() ?? {};
  const state = JSON.stringify([entry?.id, status?.seed, status?.moves === 0, status?.role, status?.outcome, language()]);
  if (state === shown) return;
  shown = state;
  const puzzle = status && puzzleOf(element.seedLink());
  fill(verdict);
  if (!puzzle) return fill(caption);
  const game = tryAt(puzzle);
  if (game) offerDay(puzzle.date, noteTry(game, dayOf(puzzle.date), today()));
  const day = dayOf(puzzle.date);
  const report = game && reportTry(game, day, language());
  const facts = list(say('par', puzzle.par), status.mode === 'wrap' && say('joined'), report?.practice && say('isPractice'));
  fill(caption, titleOfDay(puzzle.date), ` · ${facts}`);
  if (!report) return undefined;
  const stands = day.result && report.practice ? say('stands', day.result.moves) : '';
  if (status.outcome !== 'won') return fill(verdict, '', stands || say('stillOpen'));
  const run = day.result?.late ? 0 : streak().current;
  return fill(verdict, report.standing, stands || (run > 0 ? say('streak', run) : ''));
}

/** What Share offers for a try: its line, with the link that races it. */
export function dailyOffer() {
  const puzzle = puzzleOf(element.seedLink());
  const game = puzzle && tryAt(puzzle);
  if (!game?.moves) return undefined;
  return { title: say('offer'), text: messageFor(reportTry(game, dayOf(game.date), language()).line, game) };
}
