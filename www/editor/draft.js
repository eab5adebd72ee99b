// The level on screen. Rust changes it, and here it meets storage and the tab's history.

import { Draft, repeatsDesign } from '../base/core.js';
import { hereWith } from '../site/address.js';
import { keepLevel, levels, newId } from './levels.js';
import { language } from './words.js';

/** @import { Action, Design, View } from '../generated/editor.d.ts' */

/** Sends `change` whenever what is shown may differ, and `settle` too unless a stroke is under way. */
class OpenDraft extends EventTarget {
  /** Empty until a level is open, which needs the wasm, as all else here does. */
  id = '';
  /** Counts the levels opened and the changes made in this tab. Another tab's do not count. */
  edits = 0;
  /** @type {{ core?: Draft, design?: Design, view?: View }} */
  #made = {};

  get core() {
    return (this.#made.core ??= Draft.blank());
  }

  /** As it is kept, without the stroke under way. It is the same object until it changes. */
  get design() {
    return (this.#made.design ??= this.core.design());
  }

  get view() {
    return (this.#made.view ??= this.core.view(language()));
  }

  get verdict() {
    return this.view.verdict;
  }

  get stroke() {
    return this.core.hasStroke();
  }

  /** @param {Action} action */
  act(action) {
    const effect = this.core.act(action);
    if (effect === 'keep') this.keep();
    else if (effect === 'show') this.#refresh();
  }

  /**
   * Opens a kept level. Failing that, it opens the one changed last, or else a blank one.
   * @param {string} [id]
   * @param {boolean} [keepsAddress]
   */
  open(id = '', keepsAddress = false) {
    const wanted = levels.get(id);
    const [foundId, found] = wanted ? [id, wanted] : [...levels][0] ?? [];
    this.show(foundId, found?.design, keepsAddress);
  }

  /**
   * With no design it shows a blank level, which is kept from its first change.
   * @type {(id?: string, design?: Design, keepsAddress?: boolean) => void}
   */
  show(id = newId(), design = undefined, keepsAddress = false) {
    this.edits += 1;
    this.core.open(id, design);
    [this.id, this.#made.design] = [id, design];
    this.#refresh(!keepsAddress);
  }

  /**
   * Opens a design as a level of its own, so that no other is lost. One that is kept already is not doubled.
   * @param {Design} design
   */
  add(design) {
    const [id = newId(), twin] = [...levels].find(([, kept]) => repeatsDesign(design, kept.design)) ?? [];
    if (!twin) keepLevel(id, { design, time: Date.now() });
    this.open(id);
  }

  /** Takes what another tab has made of this level, and follows the language. */
  catchUp() {
    const design = levels.get(this.id)?.design;
    if (design && this.core.adopt(design)) this.#made.design = design;
    this.#refresh();
  }

  keep() {
    this.edits += 1;
    this.#made.design = undefined;
    keepLevel(this.id, { design: this.design, time: Date.now() });
    this.#refresh(true);
  }

  /** @param {boolean} [takesAddress] Whether the history entry is to name this level. */
  #refresh(takesAddress) {
    if (takesAddress && history.state?.id !== this.id) history.replaceState({ id: this.id }, '', hereWith(''));
    this.#made.view = undefined;
    this.dispatchEvent(new Event('change'));
    if (!this.stroke) this.dispatchEvent(new Event('settle'));
  }
}

export const draft = new OpenDraft();
