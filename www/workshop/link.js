// A bot's link, whose code is compressed with zlib, and the dialog that holds it.

import { botLink, findBot, isBotName } from '../base/core.js';
import { LONGEST_SOURCE } from '../generated/limits.js';
import { hereWith } from '../site/address.js';
import { find } from '../site/find.js';
import { LONGEST_IN_A_CHAT, offer } from '../site/offers.js';
import { language, say } from './words.js';

const NAMELESS = 'shared-bot';

/** @type {(bot: import('../site/bots.js').NamedBot, board: string) => Promise<void>} */
export async function offerLink({ name, source }, board) {
  const packed = await new Response(new Blob([source]).stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const link = hereWith(botLink(new Uint8Array(packed), name, board));
  offer('link', link, { url: link }, say('shareNote'));
  find('share-status', HTMLElement).textContent = link.length > LONGEST_IN_A_CHAT ? say('longForChats', link.length) : '';
  find('sharing', HTMLDialogElement).showModal();
}

/**
 * Stops as soon as the text is past the limit, since a short link can unpack to a great deal.
 * @param {number[]} packed
 */
async function unpack(packed) {
  const reader = new Blob([new Uint8Array(packed)]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(new TextDecoderStream()).getReader();
  let source = '';
  for (let part; source.length <= LONGEST_SOURCE && !(part = await reader.read()).done;) source += part.value;
  return source;
}

/**
 * The bot that a link holds, if any. It rejects if the code is damaged or too long.
 * @param {string} link
 */
export async function readBot(link) {
  const found = findBot(link, language());
  if (!found) return undefined;
  const source = await unpack(found.packed).catch(() => Promise.reject(new Error(say('damagedLink'))));
  if (source.length > LONGEST_SOURCE) throw new Error(say('tooLong', LONGEST_SOURCE));
  // The editor has one kind of line break, and the lines of an error must be its lines.
  return { name: isBotName(found.name) ? found.name : NAMELESS, source: source.replace(/\r\n?/g, '\n') };
}
