// Runs in a worker, after core.js. It is sent scripts, whose calls each have the hash of what the JVM gave, since the
// results themselves are too long to send. For each script it sends back the first call that gave something else.

const CALLS = {
  reply: (request) => handle(request),
  printed: (request) => {
    const echoed = JSON.parse(request).text.split("\n").length;
    return JSON.parse(handle(request)).log.slice(echoed).map((line) => line + "\n").join("");
  },
  view: (request) => handle(request).replace(/,"buttons":\{.*\}\}$/s, "}"),
  matches: (pattern) => texts.map((text) => matchesOf(pattern, text) + "\n").join(""),
  texts: (list) => {
    texts = JSON.parse(list);
    return "";
  },
};
let texts = [];

/** Java's String.hashCode. */
function hashOf(text) {
  let hash = 0;
  for (let at = 0; at < text.length; at++) {
    hash = (Math.imul(31, hash) + text.charCodeAt(at)) | 0;
  }
  return hash;
}

function resultOf({ kind, argument }) {
  try {
    return CALLS[kind](argument);
  } catch (failure) {
    return failure.stack;
  }
}

function firstDifference(calls) {
  for (const [at, call] of calls.entries()) {
    const result = resultOf(call);
    if (call.hash !== null && hashOf(result) !== call.hash) {
      return { at, result: JSON.stringify([result]) };
    }
  }
  return null;
}

onmessage = ({ data }) => postMessage(JSON.parse(data).scripts.map(firstDifference));
