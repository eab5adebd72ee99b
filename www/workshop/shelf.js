// The bar above the editor: the list of bots, the name, and what can be done with one.

import { create, update } from '../base/dom.js';
import { savedNames } from '../site/bots.js';
import { find, findButton } from '../site/find.js';
import { download } from '../site/save.js';
import { bot, choiceOf, discard, openChoice, rename, saveCopy } from './desk.js';
import { starters } from './starters/index.js';
import { say } from './words.js';

const list = find('bots', HTMLSelectElement);
const name = find('name', HTMLInputElement);
const [duplicate, remove] = ['duplicate', 'delete'].map(findButton);
let listed = '';

export function showShelf() {
  const groups = [
    { label: say('notSaved'), items: bot.origin === 'link' || bot.origin === 'deleted' ? [[bot.name, bot.origin]] : [] },
    { label: say('myBots'), items: savedNames().map((each) => [each, `saved/${each}`]) },
    { label: say('starters'), items: starters().map((each) => [each.title, `starter/${each.name}`]) },
  ].filter(({ items }) => items.length > 0);
  if (listed !== JSON.stringify(groups)) {
    listed = JSON.stringify(groups);
    list.replaceChildren(...groups.map(({ label, items }) => create('optgroup', { label }, ...items.map(([text, value]) => new Option(text, value)))));
  }
  update(list, { value: choiceOf() });
  update(name, { value: bot.name });
  update(remove, { disabled: bot.origin !== 'saved' });
}

/** @param {() => void} opened Called when another bot is open. */
export function setUpShelf(opened) {
  list.onchange = () => {
    openChoice(list.value);
    opened();
  };
  // A name that is typed is the bot's new one, unless the next step is to save a copy.
  const settle = () => name.value !== bot.name && rename(name.value);
  addEventListener('pagehide', settle);
  for (const control of [name, duplicate]) {
    control.onblur = ({ relatedTarget }) => {
      if (document.hasFocus() && relatedTarget !== name && relatedTarget !== duplicate) settle();
    };
  }
  name.onkeydown = ({ key, isComposing }) => void (key === 'Enter' && !isComposing && rename(name.value));
  // Safari gives a clicked button no focus, so there it would not be the next step.
  duplicate.onmousedown = (event) => event.preventDefault();
  duplicate.onclick = () => {
    saveCopy(name.value);
    name.focus();
    name.select();
  };
  findButton('download').onclick = () => download(new Blob([bot.source], { type: 'text/javascript' }), `${bot.name}.js`);
  remove.onclick = () => {
    if (!confirm(say('confirmDelete', bot.name))) return;
    discard();
    list.focus();
    opened();
  };
}
