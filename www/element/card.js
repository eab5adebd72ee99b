// The card by the board that says where the game stands, and what can be done next.

import { create } from '../base/dom.js';
import { describeGap } from './hud.js';

/** @import { Command, Scene } from '../generated/types.d.ts' */
/** @import { Say } from './words.js' */
/** @typedef {{ label: string, run(): void }} Action */
/** @typedef {{ message: string, retry?: () => void }} Notice */
/** @typedef {{ kind: string, title?: string, lines?: (string | false | null)[], actions?: (Action | false)[] }} Content */

/**
 * @param {Scene['status']} status
 * @param {Say} say
 */
function describeResult({ score, moves, seconds }, say) {
  if (seconds === null) return say('result', score, moves);
  const tenths = Math.round(seconds * 10);
  return say('timedResult', score, moves, `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`);
}

/**
 * @param {Scene} scene
 * @param {Say} say
 * @param {(command: Command) => void} choose
 * @param {{ hearsKeys: boolean, bare: boolean, figure: boolean }} around `bare` means that nothing else on screen would start a solver.
 * @returns {Content | undefined}
 */
export function contentFor(scene, say, choose, { hearsKeys, bare, figure }) {
  const { status, ending } = scene;
  // Nothing covers a figure, unless it is there to be played or its bot has failed.
  if (figure && !status.personal && !scene.fault) return undefined;
  /** @type {(key: Parameters<Say>[0], ...commands: Command[]) => Action} */
  const action = (key, ...commands) => ({ label: say(key), run: () => commands.forEach(choose) });
  const again = action(status.role === 'replay' ? 'watchAgain' : 'again', 'restart', 'play');
  // A script may start a game that no key can reach yet, and the button then brings the focus.
  const phase = status.phase === 'waiting' && !hearsKeys ? 'idle' : status.phase;
  if (status.role === 'lesson') {
    if (phase === 'running') return undefined;
    return {
      kind: 'lesson',
      title: scene.over ? say('escaped') : say('lesson', scene.escapeLead),
      lines: [!scene.over && say('lessonNote')],
      actions: [action('retry', 'takeOver'), action('watchEscape', 'watchEscape'), again],
    };
  }
  if (ending) {
    return {
      kind: 'over',
      title: say(ending, status.goal),
      lines: [scene.fault, describeResult(status, say), describeGap(scene.gap, say), scene.inescapable && say('noLesson')],
      actions: [again, status.outcome === 'crashed' && status.player === 'human' && !scene.inescapable && action('why', 'findEscape')],
    };
  }
  if (status.role !== 'steering') {
    const unstarted = bare && phase === 'paused' && status.moves === scene.clip.from;
    return unstarted ? { kind: 'idle', actions: [action('play', 'play')] } : undefined;
  }
  switch (phase) {
    case 'idle':
      return { kind: phase, actions: [action('play', 'play')] };
    case 'paused':
      return { kind: phase, title: say('paused'), actions: [action('resume', 'play')] };
    case 'countdown':
      return { kind: phase, title: `${scene.count}` };
    case 'waiting':
      return {
        kind: phase,
        title: say(matchMedia('(pointer: coarse)').matches ? 'steerTouch' : 'steerKeys'),
        lines: [
          scene.isRetry && say('retrying'),
          scene.outOfReach ?? (scene.hasGoal ? say('goalLength', status.goal) : status.mode === 'invincible' && say('goal')),
          scene.turnByTurn && say('turnByTurn'),
        ],
      };
    default:
      return undefined;
  }
}

/**
 * What takes the card from the game: an error, or a game that is loading.
 * @type {(notice: Notice | undefined, driver: import('./driver.js').Driver, say: Say, dismiss: () => void) => Content | undefined}
 */
export function interruptionFor(notice, { session, opener: { progress } }, say, dismiss) {
  if (notice) {
    const actions = [!!notice.retry && { label: say('tryAgain'), run: notice.retry }, !!session && { label: say('dismiss'), run: dismiss }];
    return { kind: 'notice', lines: [notice.message], actions };
  }
  if (progress === undefined) return undefined;
  return { kind: 'loading', title: progress > 0 ? say('loading', Math.floor(progress * 100)) : say('starting') };
}

export class Card {
  node = create('div', { className: 'card', part: 'card', hidden: true });
  /** What a host adds to the end of a game. */
  #result = create('slot', { name: 'result' });
  #extras = create('slot', { name: 'actions' });
  #shown = '';
  /** @type {Action[]} */
  #actions = [];

  /** All that it says. */
  get text() {
    const nodes = [...this.node.querySelectorAll('strong, p'), ...this.#result.isConnected ? this.#result.assignedElements() : []];
    return nodes.filter((node) => !node.hasAttribute('hidden')).map(({ textContent }) => textContent).filter(Boolean).join('. ');
  }

  /**
   * Returns whether the content is new.
   * @param {Content | undefined} content
   */
  show(content) {
    const { kind, title, lines = [], actions = [] } = content ?? {};
    const texts = lines.filter((line) => !!line).map(String);
    this.#actions = actions.filter((action) => !!action);
    const shown = JSON.stringify([kind, title, texts, this.#actions]);
    if (shown === this.#shown) return false;
    this.#shown = shown;
    Object.assign(this.node, { hidden: !content, className: `card ${kind}`, role: kind === 'notice' ? 'alert' : null });
    const buttons = this.#actions.map(({ label }, index) => create('button', { part: 'button action', onclick: () => this.#actions[index].run() }, label));
    const [result, extras] = kind === 'over' ? [[this.#result], [this.#extras]] : [[], []];
    this.node.replaceChildren(
      ...(title ? [create('strong', { part: 'title' }, title)] : []),
      ...texts.map((text) => create('p', { part: 'text' }, text)),
      ...result,
      ...(buttons.length > 0 ? [create('div', {}, ...buttons, ...extras)] : []),
    );
    return true;
  }
}
