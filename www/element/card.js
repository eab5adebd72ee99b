// The card by the board that says where the game stands, and what can be done next.

import { create } from '../base/dom.js';
import { stopwatch } from '../base/language.js';
import { Fruit, describeGap, describeScore } from './hud.js';
import { roundContent } from './round.js';

/** @import { Command, Scene } from '../generated/types.d.ts' */
/** @import { Say } from './words.js' */
/** @typedef {{ label: string, part?: string, run(): void }} Action */
/** @typedef {(key: Parameters<Say>[0], ...commands: Command[]) => Action} MakeAction */
/** @typedef {{ message: string, retry?: () => void }} Notice */
/** @typedef {{ label: string, score: string, gap: string }} Tally What an end leads with. */
/** @typedef {{ kind: string, tally?: Tally, title?: string, asides?: string[], lines?: (string | false | null)[], actions?: (Action | false)[] }} Content Its `asides` show only where there is room. */

/**
 * @param {Scene} scene
 * @param {Say} say
 * @param {(command: Command) => void} choose
 * @param {{ hearsKeys: boolean, bare: boolean, figure: boolean, ghost: string }} around `bare` means that nothing else on screen would start a solver.
 * @returns {Content | undefined}
 */
export function contentFor(scene, say, choose, { hearsKeys, bare, figure, ghost }) {
  const { status, ending } = scene;
  // Nothing covers a figure, unless it is there to be played or its bot has failed.
  if (figure && !status.personal && !scene.fault) return undefined;
  /** @type {MakeAction} */
  const action = (key, ...commands) => ({ label: say(key), run: () => commands.forEach(choose) });
  const again = action(status.role === 'replay' ? 'watchAgain' : 'again', 'restart', 'play');
  // A script may start a game that no key can reach yet, and the button then brings the focus.
  const phase = status.phase === 'waiting' && !hearsKeys ? 'idle' : status.phase;
  if (status.role === 'lesson' && phase === 'running') return undefined;
  const ofRound = roundContent(scene, phase, say, action, again);
  if (ofRound) return ofRound;
  if (status.role === 'lesson') {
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
      tally: { label: say('score'), score: describeScore(scene), gap: describeGap(scene.gap, ghost, say) },
      title: say(ending),
      lines: [
        [say('moveCount', status.moves), status.seconds !== null && stopwatch(status.seconds)].filter(Boolean).join(' · '),
        scene.fault,
        scene.inescapable && say('noLesson'),
      ],
      actions: [again, status.outcome === 'crashed' && status.player === 'human' && !scene.inescapable && { ...action('why', 'findEscape'), part: 'why' }],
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
      return { kind: phase, title: say('paused'), lines: [say('standing', status.length, Math.floor(status.fill), status.moves)], actions: [action('resume', 'play')] };
    case 'countdown':
      return { kind: phase, title: `${scene.count}` };
    case 'waiting':
      return {
        kind: phase,
        title: say(scene.cannotReverse ? 'cannotReverse' : matchMedia('(pointer: coarse)').matches ? 'steerTouch' : 'steerKeys'),
        // A level's drawn food does not fly.
        asides: status.twists.filter((twist) => twist !== 'wings' || scene.cells.foods.some(({ flight }) => flight)).map((twist) => say(`${twist}Rule`)),
        lines: [
          scene.isRetry && say('retrying'),
          scene.outOfReach ?? (scene.goalScore === null ? status.mode === 'invincible' && say('goal') : say('goalFoods', scene.goalScore - status.score)),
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
  /** Its words again, for the person on the far side of a phone. */
  echo = create('div', { className: 'echo', ariaHidden: 'true', hidden: true });
  fruit = new Fruit();
  /** What a host adds to the end of a game. Its headline takes the tally's place. */
  #headline = create('slot', { name: 'headline' });
  #result = create('slot', { name: 'result' });
  #extras = create('slot', { name: 'actions' });
  #shown = '';
  /** @type {Action[]} */
  #actions = [];

  /** All that it says. */
  get text() {
    const shownBy = (/** @type {Element} */ node) => (node instanceof HTMLSlotElement ? node.assignedElements({ flatten: true }) : [node]);
    const nodes = [...this.node.querySelectorAll('strong, p:not(slot *), slot:not([name=actions])')].flatMap(shownBy);
    return nodes.filter((node) => !node.hasAttribute('hidden')).map(({ textContent }) => textContent).filter(Boolean).join('. ');
  }

  /**
   * Returns whether the content is new.
   * @param {Content | undefined} content
   */
  show(content) {
    const { kind, tally, title, asides = [], lines = [], actions = [] } = content ?? {};
    const texts = lines.filter((line) => !!line).map(String);
    this.#actions = actions.filter((action) => !!action);
    const shown = JSON.stringify([kind, tally, title, asides, texts, this.#actions]);
    if (shown === this.#shown) return false;
    this.#shown = shown;
    Object.assign(this.node, { hidden: !content, className: `card ${kind}`, role: kind === 'notice' ? 'alert' : null });
    this.echo.hidden = !title;
    this.echo.replaceChildren(create('strong', {}, [title, tally?.score].filter(Boolean).join(' · ')), ...texts.map((text) => create('p', {}, text)));
    const buttons = this.#actions.map(({ label, part = '' }, index) => (
      create('button', { part: `button action ${index === 0 ? 'main' : part}`, onclick: () => this.#actions[index].run() }, label)
    ));
    const paragraphs = texts.map((text, index) => create('p', { part: tally && index === 0 ? 'text facts' : 'text' }, text));
    const words = [...(title ? [create('strong', { part: 'title' }, title)] : []), ...asides.map((text) => create('p', { className: 'aside', part: 'text' }, text)), ...paragraphs];
    const row = (/** @type {Node[]} */ ...nodes) => (nodes.length > 0 ? create('div', { className: 'actions' }, ...nodes) : '');
    if (tally) {
      this.#showTally(tally);
      const summary = create('div', { className: 'summary' }, this.#headline, create('div', {}, ...words));
      this.node.replaceChildren(summary, this.#result, row(buttons[0], this.#extras, ...buttons.slice(1)));
    } else {
      this.node.replaceChildren(...words, row(...buttons));
    }
    return true;
  }

  /** @param {Tally} tally */
  #showTally({ label, score, gap }) {
    this.#headline.replaceChildren(
      create('p', { className: 'tally', part: 'tally', hidden: !score }, this.fruit.node, create('span', { className: 'unseen' }, `${label} `), score),
      create('p', { className: 'gap', part: 'text', hidden: !gap }, gap),
    );
  }
}
