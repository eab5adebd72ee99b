// How a game is shown, as opposed to which game it is. An attribute wins over a link's parameter.

import { matchLanguage } from '../base/language.js';
import { GAME_ATTRIBUTES, SWITCHES } from '../generated/constants.js';

export const OPTIONS = ['speed', 'autoplay', 'loop', 'controls', 'overlay', 'theme', 'lang', 'view', 'marks'];
/** What `view` can put with the board. */
export const PARTS = ['board', 'score', 'sentence', 'legend', 'search', 'timeline'];

/** @typedef {Record<string, string | null | undefined>} Params */
/** @typedef {ReturnType<typeof readOptions>} Options */

/**
 * Templates write `overlay="false"` for off, so that is not taken for on.
 * @param {string | undefined | null} value
 */
export const isOn = (value) => typeof value === 'string' && !/^\s*(false|0|no|off)\s*$/i.test(value);

/**
 * @param {HTMLElement} element
 * @param {Params} params
 */
export function readOptions(element, params) {
  const read = (/** @type {string} */ name) => element.getAttribute(name) ?? params[name];
  const lang = read('lang') || element.closest('[lang]')?.getAttribute('lang') || navigator.language;
  return {
    speed: read('speed')?.trim() || null,
    pace: (params.pace ?? element.getAttribute('pace'))?.trim() || null,
    theme: read('theme')?.trim().toLowerCase() || 'auto',
    autoplay: isOn(read('autoplay')),
    loop: isOn(read('loop')),
    controls: isOn(read('controls')),
    overlay: isOn(read('overlay')),
    layers: read('overlay') ?? '',
    marks: read('marks') ?? '',
    /** Empty for the whole game. @type {string[]} */
    view: read('view')?.toLowerCase().match(/[\p{L}\d]+/gu) ?? [],
    language: matchLanguage(lang),
    hearsPage: element.getAttribute('keys') === 'page',
    best: element.getAttribute('best'),
  };
}

/**
 * The attributes that choose the game, for Rust to take where the link is silent.
 * @param {HTMLElement} element
 * @returns {[string, string][]}
 */
export function readOffers(element) {
  return GAME_ATTRIBUTES.flatMap((name) => {
    const value = element.getAttribute(name);
    if (SWITCHES.includes(name)) return isOn(value) ? [[name, '1']] : [];
    return value?.trim() ? [[name, value]] : [];
  });
}

/**
 * What a plain link seems to ask for. It only reserves room until Rust has read the link.
 * @param {HTMLElement} element
 * @returns {Params}
 */
export function guessParams(element) {
  const params = new URLSearchParams(element.getAttribute('link')?.slice(0, 2000).replace(/.*?[#?]/, ''));
  return { size: element.getAttribute('size') ?? '', ...Object.fromEntries(params) };
}
