// Brings version 1's bests and games over. Its keys stay as they are, and running again adds only what is new.

import { categoryOf, loadCore, upgradeSave } from '../base/core.js';
import { isBest, offerBest } from './bests.js';
import { saves } from './saves.js';
import { version1 } from './store.js';

/** @type {(name: string, bring: (key: string, value: any) => void) => void} */
function bringOver(name, bring) {
  for (const [key, value] of version1(name).flatMap(Object.entries)) {
    try {
      bring(key, value);
    } catch {
      // A damaged entry stays where it is, and the others still come.
    }
  }
}

function run() {
  bringOver('bests', (category, old) => {
    const best = { ...old, won: false };
    if (!isBest(best)) return;
    offerBest(category, best);
    // A day's board now has a category of its own.
    offerBest(categoryOf(`${best.link}&speed=${category.split('/').at(-1)}`, ''), best);
  });
  bringOver('games', (key, old) => {
    const { score, time, personal, overlay } = old;
    // A tab that still runs version 1 may play on, under the same key.
    const id = `${key}-${time}`;
    if (saves.knows(id)) return;
    const snapshot = upgradeSave(old);
    const { size, mode, player } = Object.fromEntries(new URLSearchParams(old.snapshot.replay));
    const [width, height] = size.split('x').map(Number);
    saves.set(id, { snapshot, overlay: !!overlay, time, about: { mode, width, height, score, ended: false, player: personal ? undefined : player } });
  });
}

let done = false;

/** The element reports a failure to load, and the next call tries again. */
export const migrate = () => loadCore().then(() => {
  if (!done) run();
  done = true;
}, () => {});
