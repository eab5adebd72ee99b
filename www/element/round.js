// What the card and the tags say in versus.

/** @import { Scene, VersusScene, VersusStatus } from '../generated/types.d.ts' */
/** @import { Content, MakeAction } from './card.js' */
/** @import { Say } from './words.js' */

const isTouched = () => matchMedia('(pointer: coarse)').matches;

/** @type {(status: VersusStatus, say: Say) => string | null} */
const headingOf = ({ match }, say) => match && (match.round ? say('round', match.round) : say('practice'));

/** @type {(versus: VersusScene, status: VersusStatus, say: Say) => (string | null)[]} What is said before a round. */
function briefing({ teaches }, status, say) {
  if (!teaches) return [headingOf(status, say)];
  return [say('firstToThree'), say('headOnRule'), say('hungerRule')];
}

/**
 * None where a round has the card of a solo game.
 * @type {(scene: Scene, phase: Scene['status']['phase'], say: Say, action: MakeAction, again: ReturnType<MakeAction>) => Content | undefined}
 */
export function roundContent({ status: { role, versus: status }, versus, over, ending, count, fault, cannotReverse, turnByTurn }, phase, say, action, again) {
  if (!versus || !status) return undefined;
  const [{ report }, { match }] = [versus, status];
  const onward = match && role !== 'replay' ? action(match.winner === null ? 'nextRound' : 'newMatch', 'restart', 'play') : again;
  if (role === 'lesson') {
    const actions = [action('retry', 'takeOver'), action('watchEscape', 'watchEscape'), onward];
    return { kind: 'lesson', ...over ? { title: say('escaped') } : report, actions };
  }
  if (ending) {
    const why = action(versus.isInquiring ? 'inquiring' : 'why', 'findEscape');
    return {
      kind: 'over',
      tally: { label: say('rounds'), score: match?.wins.join(' – ') ?? '', gap: '' },
      title: report?.title ?? say(ending),
      lines: [...report?.lines ?? [], fault, match?.round === null && say('practiceNote')],
      actions: [onward, versus.canAskWhy && { ...why, part: 'why' }],
    };
  }
  if (role !== 'steering') return undefined;
  if (phase === 'paused') return { kind: phase, title: say('paused'), lines: [headingOf(status, say)], actions: [action('resume', 'play')] };
  if (phase === 'countdown') return { kind: phase, title: `${count}`, lines: briefing(versus, status, say) };
  if (phase === 'waiting') {
    const title = say(cannotReverse ? 'cannotReverse' : isTouched() ? 'steerTouch' : 'steerKeys');
    return { kind: phase, title, lines: [...briefing(versus, status, say), turnByTurn && say('turnByTurn')] };
  }
  return report ? { kind: 'behind', ...report, actions: [action('skip', 'skip')] } : undefined;
}

/**
 * A text a seat, while people need to see whose snake is whose.
 * @type {(scene: Scene, say: Say) => string[]}
 */
export function nameTags({ status: { phase, role, versus: status }, versus, isRetry }, say) {
  // A tag would hide the way out.
  if (!versus || isRetry || role !== 'steering' || phase === 'running' || phase === 'over') return [];
  const hints = status?.people === 1 ? [say(isTouched() ? 'bySwipe' : 'byKeys')] : isTouched() ? [say('byHalf'), say('byHalf')] : ['WASD', say('byArrows')];
  return versus.seats.map(({ name, person }) => (person === null ? name : `${name} · ${hints[person] ?? say('byGamepad')}`));
}
