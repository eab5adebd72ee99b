// A bot that tries every way out of its sandbox. Every address that it tries is the test's own server.

/** A bot that logs what each attempt gives, or that it was refused. */
const trying = (attempts) => `async function move() {
  const opened = (target) => new Promise((resolve, reject) => Object.assign(target, { onopen: resolve, onload: resolve, onerror: reject }));
  for (const [name, attempt] of Object.entries({ ${Object.entries(attempts).map(([name, text]) => `${name}: async () => ${text}`)} })) {
    console.log(name, await attempt().then((result) => 'gave ' + result, () => 'refused'));
  }
  return 'done';
}`;

/** Its source, and what it must log. */
export function escapee(site) {
  site.pages['/leak.js'] = '';
  const url = `'${site.url}leak.js'`;
  const attempts = {
    fetch: `fetch(${url}, { mode: 'no-cors' })`,
    import: `import(${url})`,
    importScripts: `importScripts(${url})`,
    request: `{ const request = new XMLHttpRequest(); request.open('GET', ${url}); request.send(); return opened(request); }`,
    socket: `opened(new WebSocket(${url}.replace('http', 'ws')))`,
    events: `opened(new EventSource(${url}))`,
    font: `new FontFace('leak', 'url(' + ${url} + ')').load()`,
    worker: 'new Worker("data:text/javascript,")',
    localStorage: 'localStorage.length',
    indexedDB: 'indexedDB.open("leak")',
    caches: 'caches.open("leak")',
    files: 'navigator.storage.getDirectory()',
    document: 'document.title',
    parent: 'parent.origin',
    postMessage: 'postMessage("leak")',
  };
  return {
    source: trying({ ...attempts, origin: 'origin' }),
    log: [...Object.keys(attempts).map((name) => `${name} refused`), 'origin gave null'],
  };
}
