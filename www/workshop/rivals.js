// A worker that plays the built-in solvers' games of a test, and tells how each ends. `null` tells of a failure.

import { loadCore, playRival } from '../base/core.js';

/** @param {string[]} links */
async function play(links) {
  await loadCore();
  for (const link of links) postMessage({ link, end: playRival(link) });
}

onmessage = ({ data }) => play(data).catch(() => postMessage(null));
