// The live region: what a person who cannot see the board needs to hear.

import { create } from '../base/dom.js';
import { describeLead } from './hud.js';

export class Announcer {
  node = create('div', { className: 'unseen', role: 'status', ariaLive: 'polite' });
  #toldGuarantee = false;

  /**
   * @param {import('../generated/types.d.ts').Scene} scene
   * @param {import('./words.js').Say} say
   * @param {{ moved: boolean, ate: boolean, card?: string, sentence?: string, bearing(): string }} news
   */
  tell({ status, playing, turnByTurn }, say, { moved, ate, card, sentence, bearing }) {
    const steered = status.role === 'steering';
    const scored = ate && steered && playing;
    const guaranteed = status.role === 'handedOver' && status.guaranteed;
    const text = [
      card,
      scored && `${say('score')} ${status.score}`,
      scored && describeLead(status.lead, say),
      guaranteed && !this.#toldGuarantee && say('guaranteed'),
      turnByTurn && playing && (moved || card) && bearing(),
      moved && !playing && !steered && sentence,
    ].filter(Boolean).join('. ').replaceAll('..', '.');
    this.#toldGuarantee = guaranteed;
    // A fresh node is read out even when its words are the same as the last.
    if (text) this.node.replaceChildren(create('p', {}, text));
  }
}
