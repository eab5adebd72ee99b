// The level on screen: its changes, their undoing, and its place in storage and in the tab's history.

import { isLoaded, judge } from '../base/core.js';
import { newId } from '../site/store.js';
import { Drawing } from './drawing.js';
import { blankDesign, isSame, latest, levels } from './levels.js';
import { TOOLS } from './tools.js';
import { language } from './words.js';

/** @import { Design, Verdict } from '../generated/editor.d.ts' */
/** @import { Stroke } from './tools.js' */

const MOST_UNDOS = 500;

/** Sends `change` whenever what is shown may differ, and `settle` too unless a stroke is under way. */
class Draft extends EventTarget {
  id = newId();
  /** As it is kept, without the stroke under way. */
  design = blankDesign();
  /** @type {Stroke | undefined} */
  stroke;
  /** @type {Map<string, { past: Design[], future: Design[] }>} */
  #trails = new Map();
  /** @type {{ drawing?: Drawing, verdict?: Verdict }} */
  #read = {};

  get trail() {
    const trail = this.#trails.get(this.id) ?? { past: [], future: [] };
    this.#trails.set(this.id, trail);
    return trail;
  }

  /** What is shown, with the stroke under way. */
  get drawing() {
    if (!this.#read.drawing) {
      this.#read.drawing = new Drawing(this.design);
      if (this.stroke) TOOLS[this.stroke.tool](this.#read.drawing, this.stroke);
    }
    return this.#read.drawing;
  }

  /** There is none until the wasm has come. */
  get verdict() {
    const { mode, foods, goal, seed } = this.design;
    if (isLoaded()) this.#read.verdict ??= judge(`${this.drawing}`, mode, foods, goal, seed, language());
    return this.#read.verdict;
  }

  /** Tells every part to show it afresh. */
  refresh() {
    this.#read = {};
    this.dispatchEvent(new Event('change'));
    if (!this.stroke) this.dispatchEvent(new Event('settle'));
  }

  /** @param {Stroke | undefined} stroke None drops the one under way. */
  preview(stroke) {
    this.stroke = stroke;
    this.refresh();
  }

  endStroke() {
    if (this.stroke) this.change({});
  }

  /**
   * One step that Undo takes back. It ends the stroke under way.
   * @param {Partial<Design>} changes
   */
  change(changes) {
    const design = { ...this.design, drawing: `${this.drawing}`, ...changes };
    if (isSame(design, this.design)) return this.preview(undefined);
    this.#notePast();
    return this.#keep(design);
  }

  undo() {
    this.#travel(this.trail.past, this.trail.future);
  }

  redo() {
    this.#travel(this.trail.future, this.trail.past);
  }

  /**
   * Opens a kept level. Failing that, it opens the one changed last, or else a blank one.
   * @param {string} [id]
   * @param {boolean} [keepsAddress]
   */
  open(id = '', keepsAddress = false) {
    const wanted = levels.get(id);
    const [foundId, found] = wanted ? [id, wanted] : latest() ?? [];
    this.#show(foundId ?? newId(), found?.design ?? blankDesign(), keepsAddress);
  }

  /** Keeps a blank level too, once something has come to depend on it. */
  pin() {
    if (!levels.get(this.id)) this.#keep(this.design);
  }

  /** It is kept from its first change. */
  openBlank() {
    this.#show(newId(), blankDesign());
  }

  /**
   * Opens a design as a level of its own, so that no other is lost. One that is kept already is not doubled.
   * @param {Design} design
   */
  add(design) {
    const twin = levels.all().find(([, kept]) => isSame(kept.design, { ...design, title: design.title || kept.design.title }));
    const id = twin?.[0] ?? newId();
    if (!twin) levels.set(id, { design, time: Date.now() });
    this.open(id);
  }

  /** Takes what another tab has made of this level, as a step that can be undone. */
  catchUp() {
    const design = levels.get(this.id)?.design;
    if (design && !isSame(design, this.design)) {
      this.#notePast();
      [this.design, this.stroke] = [design, undefined];
    }
    this.refresh();
  }

  #notePast() {
    const { past, future } = this.trail;
    if (past.push(this.design) > MOST_UNDOS) past.shift();
    future.length = 0;
  }

  /** @type {(from: Design[], to: Design[]) => void} */
  #travel(from, to) {
    this.endStroke();
    const design = from.pop();
    if (!design) return;
    to.push(this.design);
    this.#keep(design);
  }

  /** @param {Design} design */
  #keep(design) {
    levels.set(this.id, { design, time: Date.now() });
    this.#show(this.id, design);
  }

  /** @type {(id: string, design: Design, keepsAddress?: boolean) => void} */
  #show(id, design, keepsAddress) {
    [this.id, this.design] = [id, design];
    if (!keepsAddress && history.state?.id !== id) history.replaceState({ id }, '', location.pathname);
    this.preview(undefined);
  }
}

export const draft = new Draft();
