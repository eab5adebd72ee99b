// article.html: a post and an arena, whose boards are driven through the element's public interface.

import 'coil-snake';
import { noteStart } from '../site/started.js';
import '../site/steady-fields.js';
import { openArena } from './arena.js';
import { linkMoments } from './moments.js';
import { showPost } from './prose.js';

showPost();
linkMoments();
openArena();
noteStart();
