// A property for each attribute, as frameworks and scripts expect.

import { SWITCHES } from '../generated/constants.js';
import { isOn } from './options.js';

const BOOLEANS = [...SWITCHES, 'autoplay', 'loop', 'controls', 'turnable'];

/**
 * @param {string} name
 * @param {string | null} value
 */
function read(name, value) {
  if (BOOLEANS.includes(name)) return isOn(value);
  return name === 'overlay' || name === 'edit' ? isOn(value) && (value || true) : value ?? '';
}

/**
 * @param {object} prototype
 * @param {string[]} names
 */
export function reflect(prototype, names) {
  for (const name of names.filter((each) => !(each in prototype))) {
    Object.defineProperty(prototype, name, {
      get() {
        return read(name, this.getAttribute(name));
      },
      set(value) {
        if ([null, undefined, false].includes(value)) this.removeAttribute(name);
        else this.setAttribute(name, value === true ? '' : value);
      },
    });
  }
}

/**
 * A value that was set before the element was defined would hide its property.
 * @param {HTMLElement} element
 * @param {string[]} names
 */
export function adoptEarlyValues(element, names) {
  for (const name of names.filter((each) => Object.hasOwn(element, each))) {
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
