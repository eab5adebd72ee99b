// Marks the line at which a run threw, wherever the edits since that run have moved it.

import { ChangeSet, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

/** @import { ChangeDesc, EditorState, StateEffectType, Text } from '@codemirror/state' */
/** @typedef {{ source?: string, line?: number }} Run */

/** @type {StateEffectType<Run>} */
export const noteRun = StateEffect.define();

/** @typedef {(Run & { text: Text, since: ChangeDesc }) | undefined} Followed */

/** @type {StateField<Followed>} */
export const lastRun = StateField.define({
  create: () => /** @type {Followed} */ (undefined),
  update(before, { effects, changes, newDoc }) {
    const run = before && { ...before, since: before.since.composeDesc(changes) };
    const noted = effects.find((each) => each.is(noteRun))?.value;
    if (!noted) return run;
    if (noted.source === newDoc.toString()) return { ...noted, text: newDoc, since: ChangeSet.empty(newDoc.length) };
    return run && run.source === noted.source ? { ...run, line: noted.line } : undefined;
  },
  provide: (field) => EditorView.decorations.compute([field], (state) => {
    const line = faultyLine(state);
    return line ? Decoration.set(Decoration.line({ class: 'faulty' }).range(line.from)) : Decoration.none;
  }),
});

/**
 * There is none if that line has been deleted, or the run was of another text.
 * @param {EditorState} state
 */
export function faultyLine(state) {
  const run = state.field(lastRun, false);
  if (!run?.line) return undefined;
  const { from, to, number } = run.text.line(Math.min(run.line, run.text.lines));
  if (run.text.eq(state.doc)) return state.doc.line(number);
  const [start, end] = [run.since.mapPos(from, 1), run.since.mapPos(to, -1)];
  return start < end || from === to ? state.doc.lineAt(start) : undefined;
}
