// The code editor: CodeMirror, with the board's fields to complete and the line of an error marked.

import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from '@codemirror/commands';
import { javascript, javascriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { Compartment, EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { LONGEST_SOURCE } from '../generated/limits.js';
import { say } from './words.js';

/** @type {(keyof import('coil-snake').BotBoard)[]} */
const FIELDS = ['snake', 'foods', 'walls', 'width', 'height', 'heading', 'mode', 'move', 'goal'];

/** @type {import('@codemirror/autocomplete').CompletionSource} */
function completeField(context) {
  const typed = context.matchBefore(/\bboard\.\w*/);
  return typed && { from: typed.from + 'board.'.length, options: FIELDS.map((label) => ({ label })), validFor: /^\w*$/ };
}

/** @type {import('@codemirror/state').StateEffectType<number | undefined>} */
const markFaulty = StateEffect.define();
const faultyLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes }) {
    const effect = effects.find((each) => each.is(markFaulty));
    if (!effect) return marks.map(changes);
    return effect.value === undefined ? Decoration.none : Decoration.set(Decoration.line({ class: 'faulty' }).range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

const wording = new Compartment();
const words = () => [
  // A name for the text, and a tab stop of its own, which also lets the keyboard scroll it.
  EditorView.contentAttributes.of({ 'aria-label': say('code'), 'aria-describedby': 'keys', tabindex: '0' }),
  EditorState.phrases.of({ Completions: say('completions') }),
];

export class Editor {
  #view;
  #extensions;
  /** Tab indents once someone has clicked or typed here. Before that, and after Esc, it moves on. */
  #holdsTab = false;

  /**
   * @param {HTMLElement} parent
   * @param {{ edited(source: string): void, refused(): void }} listener
   */
  constructor(parent, { edited, refused }) {
    this.#extensions = [
      lineNumbers(), highlightActiveLine(), highlightSpecialChars(), EditorView.lineWrapping, faultyLine,
      history(), indentOnInput(), bracketMatching(), closeBrackets(), autocompletion({ icons: false }),
      javascript(), javascriptLanguage.data.of({ autocomplete: completeField }), syntaxHighlighting(classHighlighter),
      keymap.of([
        { key: 'Tab', run: (view) => this.#holdsTab && (acceptCompletion(view) || indentMore(view)), shift: (view) => this.#holdsTab && indentLess(view) },
        // The page takes this one, to run the bot.
        { key: 'Mod-Enter', run: () => true },
        ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap,
      ]),
      EditorState.changeFilter.of(({ newDoc, startState }) => {
        const fits = newDoc.length <= Math.max(LONGEST_SOURCE, startState.doc.length);
        if (!fits) refused();
        return fits;
      }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && edited(state.doc.toString())),
    ];
    this.#view = new EditorView({ parent });
    parent.addEventListener('pointerdown', () => (this.#holdsTab = true));
    parent.addEventListener('focusout', () => (this.#holdsTab = false));
    parent.addEventListener('keydown', ({ key }) => key === 'Tab' || key === 'Shift' || (this.#holdsTab = key !== 'Escape'), true);
  }

  /**
   * Shows another text, which Undo cannot leave.
   * @param {string} source
   */
  open(source) {
    this.#view.setState(EditorState.create({ doc: source, extensions: [this.#extensions, wording.of(words())] }));
  }

  translate() {
    this.#view.dispatch({ effects: wording.reconfigure(words()) });
  }

  /** @param {number} [line] None takes the mark away. */
  mark(line) {
    this.#view.dispatch({ effects: markFaulty.of(line && this.#startOf(line)) });
  }

  /** @param {number} line */
  goTo(line) {
    this.#view.dispatch({ selection: { anchor: this.#startOf(line) }, scrollIntoView: true });
    this.#view.focus();
  }

  /** @param {number} line */
  #startOf(line) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(line, doc.lines)).from;
  }
}
