// The live region: what a person who cannot see the board needs to hear.

import { create } from '../shared/dom.js';
import { describeLead } from './hud.js';

/** @import { Frame } from './frame.js' */

export class Announcer {
  node = create('div', { className: 'unseen', role: 'status', ariaLive: 'polite' });

  /**
   * @param {import('./stage.js').Stage} stage
   * @param {Frame} frame
   * @param {Frame | undefined} before The frame last shown, if it was of this game.
   * @param {import('./words.js').Say} say
   * @param {{ card?: string, sentence?: string, chinese: boolean }} news
   */
  tell({ session, playing }, frame, before, say, { card, sentence, chinese }) {
    const moved = frame.moves !== before?.moves;
    const ate = frame.steered && frame.score > (before?.score ?? frame.score);
    const bearing = frame.turnByTurn && !frame.over && playing && (moved || card);
    const text = [
      card,
      ate && !frame.over && `${say('score')} ${frame.score}`,
      ate && !frame.over && describeLead(frame.lead, say),
      frame.handedOver && frame.guaranteed && !before?.guaranteed && say('guaranteed'),
      bearing && session?.bearing(chinese),
      moved && !playing && !frame.steered && sentence,
    ].filter(Boolean).join('. ').replaceAll('..', '.');
    // A fresh node is read out even when its words are the same as the last.
    if (text) this.node.replaceChildren(create('p', {}, text));
  }
}
