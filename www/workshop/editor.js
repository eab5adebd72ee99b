// The code editor: CodeMirror, with the board's fields to complete and the line of an error marked.

import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from '@codemirror/commands';
import { javascript, javascriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { Compartment, EditorState } from '@codemirror/state';
import { EditorView, drawSelection, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import phrases from '../../target/web/words/codemirror.json';
import { LONGEST_SOURCE } from '../generated/limits.js';
import { faultyLine, lastRun, noteRun } from './faulty-line.js';
import { language, say } from './words.js';

/** @type {(keyof import('coil-snake').BotBoard)[]} */
const FIELDS = ['snake', 'foods', 'walls', 'width', 'height', 'heading', 'mode', 'move', 'goal', 'twists', 'flights'];

/** @type {import('@codemirror/autocomplete').CompletionSource} */
function completeField(context) {
  const typed = context.matchBefore(/\bboard\.\w*/);
  return typed && { from: typed.from + 'board.'.length, options: FIELDS.map((label) => ({ label })), validFor: /^\w*$/ };
}

/** @type {Record<string, Record<string, string>>} */
const catalogues = phrases;

const wording = new Compartment();
const words = () => [
  // A name for the text, and a tab stop of its own, which also lets the keyboard scroll it.
  EditorView.contentAttributes.of({ 'aria-label': say('code'), 'aria-describedby': 'keys', tabindex: '0' }),
  // CodeMirror knows a phrase by its English.
  EditorState.phrases.of(Object.fromEntries(Object.entries(phrases.en).map(([key, english]) => [english, catalogues[language()][key]]))),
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
      lineNumbers(), highlightActiveLine(), highlightSpecialChars(), EditorView.lineWrapping, lastRun,
      search({ top: true }), highlightSelectionMatches(), drawSelection(), EditorState.allowMultipleSelections.of(true),
      history(), indentOnInput(), bracketMatching(), closeBrackets(), autocompletion({ icons: false }),
      javascript(), javascriptLanguage.data.of({ autocomplete: completeField }), syntaxHighlighting(classHighlighter),
      keymap.of([
        { key: 'Tab', run: (view) => this.#holdsTab && (acceptCompletion(view) || indentMore(view)), shift: (view) => this.#holdsTab && indentLess(view) },
        // The page takes this one, to run the bot.
        { key: 'Mod-Enter', run: () => true },
        // Each keystroke has been saved, and the browser would offer to save the page.
        { key: 'Mod-s', run: () => true },
        ...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap,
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

  /** Its text, selection and Undo, which `open` can bring back. */
  get state() {
    return this.#view.state;
  }

  /**
   * Shows another text.
   * @param {string} source
   * @param {EditorState} [earlier] Where Undo leads from there.
   */
  open(source, earlier) {
    const changes = { from: 0, to: earlier?.doc.length, insert: source };
    const resumed = earlier && earlier.doc.toString() !== source ? earlier.update({ changes, filter: false }).state : earlier;
    this.#view.setState(resumed ?? EditorState.create({ doc: source, extensions: [this.#extensions, wording.of([])] }));
    this.translate();
  }

  translate() {
    this.#view.dispatch({ effects: wording.reconfigure(words()) });
  }

  /** @param {import('./faulty-line.js').Run} run The source on the board, and the line at which it threw. */
  mark(run) {
    this.#view.dispatch({ effects: noteRun.of(run) });
  }

  /** The number that the marked line has now. */
  get markedLine() {
    return faultyLine(this.state)?.number;
  }

  goToMark() {
    const line = faultyLine(this.state);
    if (line) this.#view.dispatch({ selection: { anchor: line.from }, scrollIntoView: true });
    this.#view.focus();
  }
}
