// What the page adds to the end card: a best, stars or a verdict, and the one main action.

import { update } from '../base/dom.js';
import { offerChallenge } from '../site/challenge/dialog.js';
import { say as sayOfChallenge, verdictOf } from '../site/challenge/words.js';
import { say as sayOfDays, today } from '../site/dates.js';
import { find, findButton } from '../site/find.js';
import { profile } from '../site/profile.js';
import { redraw } from '../site/redraw.js';
import { choose, element, keep, status } from './game.js';
import { showStars } from './ladder.js';
import { openShare } from './share.js';
import { playCheer } from './sound.js';
import { drawThumbnails } from './thumbnails.js';

/** @import { GameView } from '../generated/profile.d.ts' */

const [verdict, cheer, forfeit, dayResult] = ['verdict', 'cheer', 'forfeit', 'daily-result'].map((id) => find(id, HTMLElement));
const [next, toToday, takeUp, dare] = ['next', 'today', 'take-up', 'dare'].map(findButton);
/** Whether a game has ended under the person's hands, and has yet to be cheered. */
let isFresh = false;

/** The page's own, where that takes the place of the element's *Again*. */
export const mainAction = () => (status?.phase === 'over' ? [next, toToday, takeUp, dare].find((button) => button.matches('.primary')) : undefined);

/** @param {GameView['daily']} [daily] */
function showDayResult(daily) {
  const [standing, note] = [daily?.isWon ? daily.report?.standing : '', daily?.report && daily.note];
  update(dayResult, { hidden: !standing && !note });
  update(dayResult.children[0], { textContent: standing ?? '' });
  update(dayResult.children[1], { textContent: note ? sayOfDays(note.kind, 'count' in note ? note.count : 0) : '' });
}

/** @param {GameView} [game] */
export function showEnding(game) {
  const { holdsBest, forfeitsBest, level, daily, challenge, canChallenge, race } = game ?? {};
  const answered = canChallenge && challenge;
  const beatsIt = !!answered && (answered.gap?.ahead ?? 0) > 0;
  update(verdict, { hidden: !answered, slot: answered ? 'headline' : 'nowhere' });
  if (answered) redraw(verdict, answered, () => verdictOf(answered));
  // A level's, a puzzle's and a verdict's own lines tell of a good result, and of help.
  const isTold = !!answered || !!level?.isWon || !!daily?.isWon;
  update(cheer, { hidden: !holdsBest || isTold || !!daily?.report });
  update(forfeit, { hidden: !forfeitsBest || isTold });
  showStars(level);
  showDayResult(daily);

  update(next, { hidden: !level?.isWon || !level.hasNext });
  update(toToday, { hidden: !daily?.leadsToToday, textContent: sayOfDays('today') });
  update(takeUp, { hidden: race !== 'raceChallenge' });
  update(dare, { hidden: !canChallenge, textContent: sayOfChallenge(challenge ? 'sendBack' : 'dare') });
  dare.onclick = () => {
    keep();
    offerChallenge(profile?.share()?.challenge ?? '', { line: daily?.report?.line, more: openShare });
  };
  const main = [takeUp, beatsIt && dare, next, toToday, daily?.isWon && !answered && dare].find((button) => button && !button.hidden);
  for (const button of [next, toToday, takeUp, dare]) button.classList.toggle('primary', button === main);
  element.classList.toggle('led-on', !!main && status?.phase === 'over');

  // The card comes with the next frame.
  if (level?.unlocked.length) requestAnimationFrame(drawThumbnails);
  if (isFresh && canChallenge && (beatsIt || !cheer.hidden || level?.stars)) {
    isFresh = false;
    playCheer(level?.stars || 3);
  }
}

toToday.onclick = () => choose({ day: today() });
takeUp.onclick = () => choose({ race: 'raceChallenge' });
element.addEventListener('coil-end', () => (isFresh = true));
element.addEventListener('coil-start', () => (isFresh = false));
