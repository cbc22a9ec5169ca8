// The compiled core. It has a thread of its own, so that the page goes on while it works, and can stop it.

const PATIENCE_MILLIS = 700;
const LISTENER = `
  onmessage = ({ data }) => {
    try {
      postMessage(handle(data));
    } catch (failure) {
      postMessage(JSON.stringify({ refusal: String(failure) }));
    }
  };`;
const coreAddress = URL.createObjectURL(new Blob([embedded.core, LISTENER], { type: "text/javascript" }));

let worker = null;
let waiting = []; // One for each request that has had no reply yet, oldest first.
let patience = 0;

function showIfBusy() {
  clearTimeout(patience);
  byId("busy").hidden = true;
  if (waiting.length > 0) {
    patience = setTimeout(() => { byId("busy").hidden = false; }, PATIENCE_MILLIS);
  }
}

/** Whatever the one before was doing comes to nothing. */
function startWorker() {
  if (worker) {
    worker.terminate();
  }
  waiting.forEach(({ reject }) => reject(new Error("")));
  waiting = [];
  worker = new Worker(coreAddress);
  worker.addEventListener("message", ({ data }) => {
    const reply = JSON.parse(data);
    const { resolve, reject } = waiting.shift();
    showIfBusy();
    return "refusal" in reply ? reject(new Error(reply.refusal)) : resolve(reply);
  });
}

function callCore(request) {
  return new Promise((resolve, reject) => {
    if (waiting.push({ resolve, reject, what: request.do }) === 1) {
      showIfBusy();
    }
    worker.postMessage(JSON.stringify({ ...request, now: Date.now(), seed: Math.floor(Math.random() * 1e9) }));
  });
}
