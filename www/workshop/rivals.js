// A worker that plays the built-in solvers' games of a test, and tells of each as it goes.

import { Lockstep, loadCore } from '../base/core.js';

/** @typedef {{ name: string, ended: number, tally?: import('../generated/runner.d.ts').Tally } | { failed: true }} News */

/** @type {(news: News) => void} */
const tell = (news) => postMessage(news);

/** @param {MessageEvent<{ board: string, names: string[], games: number }>} event */
async function play({ data: { board, names, games } }) {
  await loadCore();
  for (const name of names) {
    const run = new Lockstep(`${board}&player=${name}`, games, '');
    for (let ended = 0; ended < games;) {
      run.advance();
      if (run.ended() > ended) tell({ name, ended: (ended = run.ended()) });
    }
    tell({ name, ended: games, tally: run.report().tally });
    run.free();
  }
}

onmessage = (event) => play(event).catch(() => tell({ failed: true }));
