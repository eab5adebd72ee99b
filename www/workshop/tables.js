// What a test has found, as words and rows: a bot's rank among the solvers, or its score against each opponent.

import { percent } from '../base/core.js';
import { create } from '../base/dom.js';
import { figure } from '../base/language.js';
import { sayOpponent } from '../site/titles.js';
import { language, say } from './words.js';

/** @import { Gauntlet, Trial } from '../base/core.js' */

/**
 * @typedef {object} Table
 * @property {string} title
 * @property {string | undefined} verdict None until every game has been played.
 * @property {Parameters<typeof say>[0][]} columns
 * @property {{ key: string, isOwn?: boolean, cells: HTMLElement[] }[]} rows
 * @property {number} progress
 * @property {[string, string] | null} fault
 * @property {number | null} runaways
 */

/** @param {string} text */
const cell = (text) => create('td', {}, text);
/** @param {string} name */
const heading = (name) => create('th', { scope: 'row' }, name);

/** @type {(trial: Trial, bot: string, board: string, isStopped: boolean) => Table} `board` is its title. */
export function rankingOf(trial, bot, board, isStopped) {
  const ranking = trial.ranking(language());
  const { won = 0, crashed = 0, stalled = 0, faulted = 0 } = ranking.bot.tally ?? {};
  const isDone = ranking.rows.every(({ place }) => place);
  return {
    ...ranking,
    title: say('testTitle', ranking.games, board, ranking.seed),
    verdict: isDone ? say('verdict', bot, ranking.bot.place ?? 0, ranking.rows.length, won, crashed, stalled, faulted) : undefined,
    columns: ['place', 'player', 'wins', 'fill', 'moves'],
    rows: ranking.rows.map(({ name, place, tally, progress }) => {
      const figures = tally
        ? [figure(tally.won), percent(tally.mean_fill), tally.mean_moves === null ? '–' : figure(Math.round(tally.mean_moves))].map(cell)
        : [create('td', { colSpan: 3, className: 'waiting' }, say(isStopped ? 'stoppedAt' : 'played', Math.floor(progress * 100)))];
      return { key: name, isOwn: name === bot, cells: [cell(`${place ?? ''}`), heading(name), ...figures] };
    }),
  };
}

/** @type {(gauntlet: Gauntlet, bot: string, board: string) => Table} The button that opens a lost round has the opponent as its value. */
export function scoresOf(gauntlet, bot, board) {
  const view = gauntlet.view(language());
  const wins = view.rows.reduce((sum, { won }) => sum + won, 0);
  return {
    ...view,
    title: say('gauntletTitle', view.rounds, board, view.seed),
    verdict: view.progress === 1 ? say('gauntletVerdict', bot, wins, view.rounds * view.rows.length) : undefined,
    columns: ['opponent', 'won', 'drawn', 'lost', 'aLoss'],
    rows: view.rows.map(({ opponent, won, drawn, lost }) => {
      const open = create('button', { id: `lost-${opponent}`, value: opponent, disabled: lost === 0, ariaLabel: say('openLossTo', sayOpponent(opponent)) }, say('open'));
      return { key: opponent, cells: [heading(sayOpponent(opponent)), ...[won, drawn, lost].map((count) => cell(figure(count))), create('td', {}, open)] };
    }),
  };
}
