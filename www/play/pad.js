// The on-screen pad.

import { update } from '../base/dom.js';
import { find } from '../site/find.js';
import { setting } from '../site/settings.js';
import { element, status } from './game.js';

/** A board that is less upright than this leaves a phone room to spare. A bare one that is as much wider turns upright. */
const UPRIGHT = 1.25;

const [pad, choice] = [find('pad', HTMLElement), find('pad-shown', HTMLSelectElement)];

/** It was once a box, whose tick may be stored as any text. */
function padSetting() {
  const stored = setting('pad') ?? 'spare';
  return stored && stored !== 'spare' ? '1' : stored;
}

export const showPadSetting = () => update(choice, { value: padSetting() });

/** @param {import('../generated/profile.d.ts').GameView} [game] */
export function showPad(game) {
  const [{ width = 1, height = 1 }, wanted] = [status ?? {}, padSetting()];
  const isShared = (status?.versus?.people ?? 1) > 1;
  const leavesRoom = height < UPRIGHT * width && (width < UPRIGHT * height || !!game?.hasWalls);
  update(pad, { hidden: !game?.inHand || isShared || !wanted || (wanted === 'spare' && !leavesRoom), className: wanted === 'spare' ? 'if-spare' : '' });
}

for (const button of pad.querySelectorAll('button')) {
  const steer = () => element.steer(/** @type {'U'} */ (button.value));
  button.onpointerdown = (event) => event.button === 0 && steer();
  // A screen reader clicks without a pointer.
  button.onclick = ({ detail }) => (detail === 0 ? steer() : element.focus({ preventScroll: true }));
}
