// What the page adds to the end card: a best, stars or a verdict, and the one main action.

import { update } from '../base/dom.js';
import { LATE_MS } from '../base/keys.js';
import { say as sayOfChallenge, verdictOf } from '../site/challenge/words.js';
import { say as sayOfDays, today } from '../site/dates.js';
import { find, findButton } from '../site/find.js';
import { profile } from '../site/profile.js';
import { redraw } from '../site/redraw.js';
import { choose, element, keep, status } from './game.js';
import { showStars } from './ladder.js';
import { challengeFriend } from './share.js';
import { playCheer } from './sound.js';
import { drawThumbnails } from './thumbnails.js';

/** @import { GameView } from '../generated/profile.d.ts' */

const [verdict, cheer, forfeit, unranked, dayResult] = ['verdict', 'cheer', 'forfeit', 'unranked', 'daily-result'].map((id) => find(id, HTMLElement));
const [next, toToday, takeUp, dare, shareDare, review] = ['next', 'today', 'take-up', 'dare', 'share-dare', 'review'].map(findButton);
const actions = [next, toToday, takeUp, dare];
/** Whether a game has ended under the person's hands, and has yet to be cheered. */
let isFresh = false;
let endedAt = -Infinity;

/** Returns whether the page has one, in place of the element's *Again*. */
export function pressMainAction() {
  const main = actions.find((button) => button.matches('.primary'));
  if (performance.now() >= endedAt + LATE_MS) main?.click();
  return !!main;
}

/** @param {GameView['daily']} [daily] */
function showDayResult(daily) {
  const [standing, note] = [daily?.isWon ? daily.report?.standing : '', daily?.report && daily.note];
  update(dayResult, { hidden: !standing && !note });
  update(dayResult.children[0], { textContent: standing ?? '' });
  update(dayResult.children[1], { textContent: note ? sayOfDays(note.kind, 'count' in note ? note.count : 0) : '' });
}

/** @param {GameView} [game] */
export function showEnding(game) {
  const { holdsBest, forfeitsBest, level, daily, challenge, canChallenge, answers, race, main } = game ?? {};
  const answered = canChallenge && challenge;
  // Even hidden, it would keep the element's own headline out of the slot.
  update(verdict, { hidden: !answered, slot: answered ? 'headline' : 'nowhere' });
  if (answered) redraw(verdict, answered, () => verdictOf(answered));
  // A level's, a puzzle's and a verdict's own lines tell of a good result, and of help.
  const isTold = !!answered || !!level?.isWon || !!daily?.isWon;
  update(cheer, { hidden: !holdsBest || isTold || !!daily?.report });
  update(forfeit, { hidden: !forfeitsBest || isTold });
  const match = status?.versus?.match;
  update(unranked, { hidden: !match?.assisted });
  update(review, { hidden: !match });
  showStars(level);
  showDayResult(daily);

  update(next, { hidden: !level?.isWon || !level.hasNext });
  update(toToday, { hidden: !daily?.leadsToToday, textContent: sayOfDays('today') });
  update(takeUp, { hidden: race !== 'raceChallenge' });
  for (const button of [dare, shareDare]) update(button, { textContent: sayOfChallenge(answers ? 'sendBack' : 'dare') });
  update(dare, { hidden: !canChallenge });
  for (const button of actions) button.classList.toggle('primary', button.id === main);
  element.classList.toggle('led-on', !!main);

  // The card comes with the next frame.
  if (level?.unlocked.length) requestAnimationFrame(drawThumbnails);
  if (isFresh && canChallenge && (main === 'dare' || !cheer.hidden || level?.stars)) {
    isFresh = false;
    playCheer(level?.stars || 3);
  }
}

review.onclick = () => choose(() => {
  keep();
  return { link: profile?.share()?.replay ?? '' };
});
dare.onclick = challengeFriend;
toToday.onclick = () => choose({ day: today() });
takeUp.onclick = () => choose({ race: 'raceChallenge' });
element.addEventListener('coil-end', () => ([isFresh, endedAt] = [true, performance.now()]));
element.addEventListener('coil-start', () => (isFresh = false));
