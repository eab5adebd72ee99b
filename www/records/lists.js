// The rows of each list, in words.

import { figure, stopwatch } from '../base/language.js';
import { boardOf, marked, sayDare, sayRun, sayVerdict } from '../site/challenge/words.js';
import { starsOf } from '../site/levels.js';
import { sayFoods, sayPace, sayPlayer, sayRivals, sayTitle } from '../site/titles.js';
import { language, list } from '../site/words.js';
import { say } from './words.js';

/** @import { Category, LinkedChallenge, RecordsView } from '../generated/profile.d.ts' */
/** @import { Row } from './rows.js' */

/**
 * What sets a category apart from others of its title.
 * @param {Category} category
 */
export const detailsOf = ({ title, date, foods, goal, pace }) => list(date, foods && sayFoods(foods, title), goal !== null && say('goal', goal), sayPace(pace));

/** @type {(score: number, seconds: number | null) => string} */
const markOf = (score, seconds) => (seconds === null ? figure(score) : stopwatch(seconds));

/** @type {(challenge: LinkedChallenge) => Row} */
function challengeRow({ view, link, watch, onward }) {
  const { run, other } = view;
  const { won, moves, score } = other?.who === 'you' ? other : run;
  return {
    mark: won ? say('bestMoves', moves) : figure(score),
    title: other ? sayVerdict(view) : marked(sayDare(run), run),
    answers: run.who !== 'you',
    note: list(boardOf(view), ...other ? [other, run].map(sayRun) : []),
    links: { watch, race: link, challenge: onward },
  };
}

/**
 * @param {RecordsView} records
 * @returns {Record<string, Row[]>} By the id of their section.
 */
export function listsOf({ challenges, rivalries, bests, days, levels, recent }) {
  const { format } = new Intl.DateTimeFormat(language(), { dateStyle: 'medium', timeStyle: 'short' });
  return {
    challenges: challenges.map(challengeRow),
    rivalries: rivalries.map(({ rivals, won, lost, roundsWon, roundsLost }) => (
      { mark: `${won}–${lost}`, title: sayRivals(rivals), note: say(rivals.includes('human') ? 'friendsRecord' : 'rivalry', won, lost, roundsWon, roundsLost) }
    )),
    bests: bests.map(({ category, score, wonIn, seconds, links }) => (
      { mark: markOf(score, seconds), title: sayTitle(category.title), note: list(detailsOf(category), wonIn !== null && say('wonIn', wonIn)), links }
    )),
    days: days.map(({ title, moves, report, links }) => ({ mark: figure(moves), title: sayTitle(title), note: report.standing, line: report.line, links })),
    levels: levels.map(({ title, stars, moves, par, links }) => ({ mark: starsOf(stars), title: sayTitle(title), note: say('againstPar', moves, par), links })),
    recent: recent.map(({ title, score, wins, seconds, time, player, resume, links }) => (
      { mark: wins?.join('–') ?? markOf(score, seconds), title: sayTitle(title), note: list(format(time), player && sayPlayer(player), wins && say('oneRound')), links, resume }
    )),
  };
}
