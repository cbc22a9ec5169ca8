// A student's phone. The console knows who has answered what, so a reload or a locked screen loses nothing.

const POLL_MILLIS = 1000;
const PATIENCE_MILLIS = 8000;
const lang = document.documentElement.lang.slice(0, 2);
let key = remembered();
let serial = 0;
let drawnResult = "";
let queue = Promise.resolve();
/** An answer that has had no reply. It may have been counted, so it is sent again until the console says. */
let unconfirmed = null;

/** A browser may refuse to store anything. The student then stays in the class until a reload. */
function remembered(fresh = "") {
  try {
    if (fresh) {
      window.localStorage.setItem("tidemark-key", fresh);
    }
    return window.localStorage.getItem("tidemark-key") || "";
  } catch (refused) {
    return fresh;
  }
}

/** One request at a time, so that an earlier answer cannot overtake a later one. */
function send(given) {
  queue = queue.then(async () => {
    const fields = given || unconfirmed || {};
    const isPoll = Object.keys(fields).length === 0;
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), PATIENCE_MILLIS);
    try {
      const body = new URLSearchParams({ ...fields, key, lang });
      draw(await (await fetch("state", { method: "POST", body, signal: giveUp.signal })).json(), isPoll);
      unconfirmed = null;
      byId("offline").hidden = true;
    } catch (failure) {
      byId("offline").hidden = false;
      if (fields.answer) {
        unconfirmed = fields;
        byId("receipt").textContent = "";
        byId("error").textContent = byId("error").dataset.notSent;
      }
    }
    clearTimeout(timer);
  });
  return queue;
}

function draw(state, isPoll) {
  const { question, result } = state;
  const isNew = (question ? question.serial : 0) !== serial;
  if (state.key && state.key !== key) {
    key = remembered(state.key);
  }
  if (!isPoll || isNew || !state.open) {
    byId("error").textContent = state.error || "";
    byId("receipt").textContent = state.receipt || "";
  }
  byId("join").hidden = !state.open || Boolean(state.name);
  byId("notice").textContent = state.notice || "";
  byId("score").textContent = state.score || "";
  byId("who").textContent = state.name || "";
  byId("waiting").hidden = !state.name || Boolean(question);
  byId("question").hidden = !question;
  byId("result").hidden = !result;
  if (result && JSON.stringify(result) !== drawnResult) {
    drawnResult = JSON.stringify(result);
    drawResult(result);
  }
  serial = question ? question.serial : 0;
  if (question && isNew) {
    drawQuestion(question, state.given);
  }
  [...byId("card").querySelectorAll(".choice")].forEach((button, at) => button.setAttribute("aria-pressed", String(at === state.chosen)));
}

const whole = (card, choiceTag) => [...lead(card), ...runOf(card), request(card, choiceTag)];

function drawResult({ card, given, text, right }) {
  byId("result").className = right === null ? "" : right ? "right" : "wrong";
  byId("result-question").replaceChildren(prose(card.text));
  byId("result-given").replaceChildren(prose(given, "", "span"));
  byId("result-text").replaceChildren(prose(text));
  byId("result-card").replaceChildren(...whole(card, "span"), prose(card.answer));
  byId("result-whole").open = false;
}

/** The last answer, the narration and the rows come first, and may fill the screen. */
const sight = new IntersectionObserver((changes) => {
  const { isIntersecting, boundingClientRect } = changes.pop();
  byId("to-question").hidden = isIntersecting || boundingClientRect.top <= 0;
}, { rootMargin: "0px 0px -100px 0px" });

function drawQuestion(card, given) {
  byId("card").replaceChildren(...whole(card, "button"));
  for (const button of byId("card").querySelectorAll(".choice")) {
    button.addEventListener("click", () => send({ serial: card.serial, answer: button.textContent }));
  }
  byId("typed").hidden = card.choices.length > 0;
  byId("answer").value = given;
  window.scrollTo(0, 0);
  sight.disconnect();
  sight.observe(byId("card").querySelector(".question"));
}

function onSubmit(id, fields) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    send(fields());
  });
}

async function poll() {
  await send(null);
  setTimeout(poll, POLL_MILLIS);
}

/** The QR code has a longer form of the code, which gets in even when others have mistyped theirs too often. */
const scanned = () => location.hash.slice(1);
const scannedDigits = () => scanned().split("-")[0];

/** A tab that is still open from an earlier class is not loaded again for a new link. */
function takeLink() {
  byId("code").value = scannedDigits();
  byId("error").textContent = "";
}

onSubmit("join", () => ({ code: byId("code").value === scannedDigits() ? scanned() : byId("code").value, name: byId("name").value }));
onSubmit("typed", () => ({ serial, answer: byId("answer").value.replace(/\s+/g, " ") }));
byId("answer").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing) {
    event.preventDefault();
    byId("typed").querySelector("button").click();
  }
});
byId("language").addEventListener("click", () => {
  location.search = lang === "zh" ? "lang=en" : "lang=zh";
});
byId("to-question").addEventListener("click", () => window.scrollTo(0, document.body.scrollHeight));
window.addEventListener("hashchange", takeLink);
takeLink();
poll();
