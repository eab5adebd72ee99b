// What a person who cannot see the board needs to hear: the live region, and a figure's text alternative.

import { create } from '../base/dom.js';
import { describeGap } from './hud.js';

/** @import { Figure, Scene } from '../generated/types.d.ts' */
/** @import { Say } from './words.js' */

/**
 * It tells the position, and what is `said` of it, only while that stands still.
 * @type {(scene: Scene, say: Say, said: string[], annotations: Figure['annotations']) => string}
 */
export function describeFigure({ status: { width, height, length, moves }, playing, versus, cells }, say, said, annotations) {
  const picture = versus ? say('roundPicture', width, height, cells.snakes.length, moves) : say('picture', width, height, length, moves);
  const labels = annotations.flatMap((annotation) => (annotation.kind === 'label' ? [`“${annotation.text}”`] : []));
  return [...(playing ? [say('board')] : [picture, ...said]), ...labels].filter(Boolean).join(' ');
}

export class Announcer {
  node = create('div', { className: 'unseen', role: 'status', ariaLive: 'polite' });
  #toldGuarantee = false;
  #toldHunger = false;

  /**
   * @param {Scene} scene
   * @param {Say} say
   * @param {{ moved: boolean, ate: boolean, card?: string, sentence?: string, ghost: string, bearing(): string }} news
   */
  tell({ status, playing, turnByTurn, gap, versus }, say, { moved, ate, card, sentence, ghost, bearing }) {
    const steered = status.role === 'steering';
    const scored = ate && steered && playing;
    const guaranteed = status.role === 'handedOver' && status.guaranteed;
    const hungry = steered && playing && !!versus?.seats.some(({ person, isHungry }) => person !== null && isHungry);
    const text = [
      card,
      scored && `${say('score')} ${status.score}`,
      scored && describeGap(gap, ghost, say),
      guaranteed && !this.#toldGuarantee && say('guaranteed'),
      hungry && !this.#toldHunger && say('hungry'),
      // A twist's meal may leave the snake anywhere.
      playing && (turnByTurn ? moved || card : scored && status.twists.length > 0) && bearing(),
      moved && !playing && !steered && sentence,
    ].filter(Boolean).join('. ').replace(/([.!。！])\./g, '$1');
    [this.#toldGuarantee, this.#toldHunger] = [guaranteed, hungry];
    if (text) this.say(text);
  }

  /** @param {string} text A fresh node is read out even when its words are the same as the last. */
  say(text) {
    this.node.replaceChildren(create('p', {}, text));
  }
}
