// One's own levels, by id. The one changed last comes first.

import { edit, onChangeOf, profile } from '../site/profile.js';

/** Empty until `loadProfile` has resolved. */
export let levels = new Map(profile?.levels());

onChangeOf(['level'], () => (levels = new Map(profile?.levels())));

/** @type {(id: string, level: import('../generated/profile.d.ts').OwnLevel | null) => void} */
export const keepLevel = (id, level) => edit('level', id, level);

export const newId = () => profile?.newId() ?? '';
