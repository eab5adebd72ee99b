// article.html: a post and an arena, built only on the public element.

import 'coil-snake';
import { openArena } from './arena.js';
import { linkMoments } from './moments.js';

linkMoments();
openArena();
