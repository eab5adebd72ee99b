/** The last thing that a page's script does. Until then, `first/watch.js` tells of any failure. */
export const noteStart = () => document.getElementById('unstarted')?.remove();
