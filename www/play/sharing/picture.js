// Share's part that saves a still or a GIF.

import { create, messageOf, update } from '../../base/dom.js';
import { download } from '../../site/save.js';
import { say } from '../../site/words.js';
import { addressOf } from '../thumbnails.js';
import { MOST_MOVES } from './timeline.js';

/** @import { Figure } from './figure.js' */
/** @typedef {typeof import('../picture/main.js')} Exporter */

/**
 * @param {Exporter} exporter
 * @param {Figure} figure
 * @param {AbortSignal} closed
 * @param {(text: string) => void} tell
 */
function filmRow(exporter, figure, closed, tell) {
  const { status, timeline } = figure;
  const [title, bar] = [create('span'), create('progress', { ariaLabel: say('filming'), hidden: true })];
  const button = create('button', {}, say('saveAs', 'GIF'));
  /** @type {AbortController | undefined} */
  let job;

  const show = () => {
    const whole = say(status.ended || figure.playsOn ? 'wholeGame' : 'gameSoFar');
    title.textContent = timeline.reach > 0 ? say('theClip') : whole;
    [title.hidden, bar.hidden] = [!!job, !job];
    update(button, { textContent: job ? say('cancel') : say('saveAs', 'GIF'), disabled: !job && !!figure.fault });
  };

  button.onclick = async () => {
    if (job) return job.abort();
    const { signal } = (job = new AbortController());
    const [{ clip }, last] = [timeline, figure.playsOn ? MOST_MOVES : status.total];
    const script = { from: clip.from, to: Math.min(clip.to ?? last, last), marks: figure.marks, overlay: figure.overlay };
    bar.removeAttribute('value');
    tell('');
    show();
    try {
      const gif = await exporter.toGif(figure.snapshot, script, signal, (share) => (bar.value = share));
      tell(gif ? save(gif, `coil-${status.width}x${status.height}.gif`) : say('noMoves', script.from));
    } catch (error) {
      if (!signal.aborted) tell(say('pictureFailed', messageOf(error)));
    }
    job.abort();
    job = undefined;
    return show();
  };
  closed.addEventListener('abort', () => job?.abort());
  figure.addEventListener('change', show, { signal: closed });
  show();
  return create('div', { className: 'saving', hidden: !figure.hasMoves }, title, bar, button);
}

/**
 * Returns the words that tell of it.
 * @param {Blob} blob
 * @param {string} name
 */
function save(blob, name) {
  download(blob, name);
  return say('savedFile', name, Math.ceil(blob.size / 1000));
}

/**
 * @param {HTMLElement} place
 * @param {Figure} figure
 * @param {AbortSignal} closed
 */
export async function showPicture(place, figure, closed) {
  const [note, title] = [create('p', { role: 'status' }), create('span')];
  const tell = (/** @type {string} */ text) => (note.textContent = text);
  const fail = (/** @type {unknown} */ error) => closed.aborted || tell(say('pictureFailed', messageOf(error)));
  const preview = create('img', { className: 'preview' });
  place.replaceChildren(create('progress', { ariaLabel: say('preview') }), note);
  try {
    const exporter = await import('../picture/main.js');
    const picture = await exporter.open(figure.snapshot, closed);
    const stills = Object.entries({ png: exporter.toPng, svg: exporter.toSvg }).map(([ending, make]) => create('button', {
      onclick: () => shown.then(async () => {
        const name = `coil-${figure.status.width}x${figure.status.height}-move-${picture.moves()}.${ending}`;
        tell(save(await make(picture.still()), name));
      }).catch(fail),
    }, say('saveAs', ending.toUpperCase())));
    figure.offerMoves(figure.hasMoves);
    /** @param {number | null} [moves] */
    const refresh = async (moves) => {
      figure.explain(figure.fault);
      for (const button of stills) button.disabled = !!figure.marksFault;
      if (!figure.marksFault) picture.dress(figure.marks, figure.overlay);
      if (typeof moves === 'number') picture.seek(Math.min(moves, figure.status.total));
      await exporter.settle(picture, closed);
      Object.assign(preview, { src: addressOf(picture.still()), alt: picture.describe() });
      title.textContent = say('atMove', picture.moves());
    };
    let shown = refresh();
    await shown;
    figure.addEventListener('change', (event) => (shown = refresh(/** @type {CustomEvent} */ (event).detail)).catch(fail), { signal: closed });
    const rows = [create('div', { className: 'saving' }, title, ...stills), filmRow(exporter, figure, closed, tell)];
    place.replaceChildren(preview, ...rows, note, figure.node);
  } catch (error) {
    if (!closed.aborted) place.replaceChildren(note);
    fail(error);
  }
}
