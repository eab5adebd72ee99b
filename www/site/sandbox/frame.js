// The script of the sandbox's frame. It starts the worker, which takes on the frame's origin and policy.

/** @type {Worker | undefined} */
let worker;

onmessage = ({ source, data, ports }) => {
  if (source !== parent || worker) return;
  worker = new Worker(URL.createObjectURL(new Blob([data.script], { type: 'text/javascript' })));
  worker.postMessage(data.job, [...ports]);
};

export {};
