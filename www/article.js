// article.html: a post and an arena, built only on the public element.

import 'coil-snake';
import { openArena } from './article/arena.js';
import { linkMoments } from './article/moments.js';

linkMoments();
openArena();
