// The card by the board that says where the game stands, and what can be done next.

import { create } from '../shared/dom.js';
import { describeLead } from './hud.js';
import { COUNT_SECONDS } from './stage.js';

/** @import { Frame } from './frame.js' */
/** @import { Stage } from './stage.js' */
/** @import { Say } from './words.js' */
/** @typedef {{ label: string, run(): void }} Action */
/** @typedef {{ kind: string, title?: string, lines?: (string | false | undefined)[], actions?: (Action | false)[] }} Content */

const touch = matchMedia('(pointer: coarse)');

/**
 * @param {Stage} stage
 * @param {Frame} frame
 * @param {Say} say
 * @param {boolean} hearsKeys
 * @returns {Content | undefined}
 */
export function contentFor(stage, frame, say, hearsKeys) {
  /** @type {(key: Parameters<Say>[0], run: () => void) => Action} */
  const action = (key, run) => ({ label: say(key), run });
  // A script may start a game that no key can reach yet, and the button then brings the focus.
  const phase = stage.phase === 'waiting' && !hearsKeys ? 'idle' : stage.phase;
  const again = () => {
    stage.restart();
    stage.play();
  };
  if (frame.lesson) {
    if (phase === 'running') return undefined;
    return {
      kind: 'lesson',
      title: frame.over ? say('escaped') : say('lesson', frame.total - frame.moves),
      lines: [!frame.over && say('lessonNote')],
      actions: [action('retry', () => stage.takeOver()), action('watchEscape', () => stage.rewind(true)), action('again', again)],
    };
  }
  if (phase === 'over') {
    const crashed = frame.outcome === 'crashed';
    const byPerson = stage.session?.player() === 'human';
    return {
      kind: 'over',
      title: say(frame.outcome === 'crashed' ? (frame.atWall ? 'wall' : 'body') : frame.outcome),
      lines: [say('result', frame.score, frame.moves), describeLead(frame.lead, say), stage.noEscape && say('noLesson')],
      actions: [
        action(frame.replay ? 'watchAgain' : 'again', again),
        crashed && byPerson && !stage.noEscape && action('why', () => stage.rewind()),
      ],
    };
  }
  if (!frame.steered) {
    const unstarted = phase === 'paused' && frame.moves === 0 && !stage.options.controls && !stage.options.overlay;
    return unstarted ? { kind: 'idle', actions: [action('play', () => stage.play())] } : undefined;
  }
  switch (phase) {
    case 'idle':
      return { kind: phase, actions: [action('play', () => stage.play())] };
    case 'paused':
      return { kind: phase, title: say('paused'), actions: [action('resume', () => stage.play())] };
    case 'countdown':
      return { kind: phase, title: `${Math.ceil(stage.countdown / COUNT_SECONDS)}` };
    case 'waiting':
      return {
        kind: phase,
        title: say(touch.matches ? 'steerTouch' : 'steerKeys'),
        lines: [stage.session?.mode() === 'invincible' && say('goal'), frame.turnByTurn && say('turnByTurn')],
      };
    default:
      return undefined;
  }
}

export class Card {
  node = create('div', { hidden: true });
  #shown = '';
  /** @type {Action[]} */
  #actions = [];

  /**
   * Returns what it says, if that is new.
   * @param {Content | undefined} content
   * @param {string} place A class of `style.css`.
   */
  show(content, place) {
    const { kind, title, lines = [], actions = [] } = content ?? {};
    const texts = lines.filter((line) => !!line).map(String);
    this.#actions = actions.filter((action) => !!action);
    const className = `card ${kind} ${place}`;
    if (content && this.node.className !== className) this.node.className = className;
    const shown = JSON.stringify([kind, title, texts, this.#actions]);
    if (shown === this.#shown) return undefined;
    this.#shown = shown;
    this.node.hidden = !content;
    const buttons = this.#actions.map(({ label }, index) => create('button', { onclick: () => this.#actions[index].run() }, label));
    this.node.replaceChildren(
      ...(title ? [create('strong', {}, title)] : []),
      ...texts.map((text) => create('p', {}, text)),
      ...(buttons.length > 0 ? [create('div', {}, ...buttons)] : []),
    );
    return [title, ...texts].filter(Boolean).join('. ');
  }
}
