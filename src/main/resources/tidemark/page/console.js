// The console in a browser. It sends the core what is typed or tapped, and lays out the replies beside the viewer.

const FIRST_EVENT = "0001,1538359882000";
const TICK_MILLIS = 200;

const session = loadSession();
let latest = null; // The core's reply to the last thing that was done.
let hasTurned = false; // Whether that has led to another page.
let showsCourse = false;
let settledPlace = "";
let drawnSize = 0;
let lastCard = null;
let ticking = 0;

const tell = (request) => callCore({ ...request, width: logWidth(), stored: loadProgress() });
const ask = (path, parameters) => tell({ do: path, parameters });

/** Has the core do something, and then shows and keeps how things stand. */
async function act(request) {
  try {
    take(await tell(request), request.do === "type");
  } catch (failure) {
    printNote(failure.message, "bad");
  }
}

function take(reply, wasTyped) {
  hasTurned = !latest || JSON.stringify(reply.state.place) !== JSON.stringify(latest.state.place);
  latest = reply;
  if (reply.lang !== document.documentElement.lang) {
    speak(reply.lang);
  }
  if (reply.log.length > 0 || hasTurned) {
    // The words of a lesson's page have the room, until something is tried beside it.
    document.body.classList.toggle("reading", "page" in reply.state.place && hasTurned);
  }
  printLines(reply.log, wasTyped && !hasTurned);
  saveProgress(reply.keep);
  save();
  if (reply.log.length > 0) {
    saveForNewTabs(session);
  }
  drawCourse();
  showAddress();
  refresh();
  clearTimeout(ticking);
  ticking = reply.isTicking ? setTimeout(() => act({ do: "tick" }), TICK_MILLIS) : 0;
}

function save() {
  const lang = document.documentElement.lang;
  Object.assign(session, { state: latest ? latest.state : session.state, lang: lang === usualLanguage ? "" : lang, log: keptLines, typedLines, draft: field.value });
  byId("unsaved").hidden = saveForThisTab(session);
}

/** The reader has done something, so the viewer follows the console again. */
function actAfresh(request) {
  showsCourse = false;
  pinned = null;
  chosen = null;
  byId("shared").hidden = true;
  return act(request);
}

const type = (text) => actAfresh({ do: "type", text });

function openLesson(name) {
  field.value = field.value === FIRST_EVENT ? "" : field.value;
  return actAfresh({ do: "lesson", text: name });
}

function drawCourse() {
  const key = JSON.stringify([latest.lessons, latest.lesson]);
  if (byId("lessons").dataset.key === key) {
    return;
  }
  byId("lessons").dataset.key = key;
  byId("lessons").replaceChildren(...latest.lessons.map(({ name, number, title, status, isDone }) => {
    const link = element("a", "", isDone ? "done" : "");
    link.href = `#${new URLSearchParams({ lesson: number || name })}`;
    link.setAttribute("aria-current", String(name === latest.lesson));
    link.append(element("span", number || "•", "number"), element("span", title, "title"), element("span", status, "status"));
    link.addEventListener("click", (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
        event.preventDefault();
        // So that the Back button returns to the list.
        history.pushState(null, "", link.href);
        openLesson(name).then(focusPrompt);
      }
    });
    const item = element("li");
    item.append(link);
    return item;
  }));
}

/** On a phone that would bring up the keyboard, and hide what there is to read. */
function focusPrompt() {
  if (!window.matchMedia("(pointer: coarse)").matches) {
    field.focus();
  }
}

function afterDraw() {
  const { buttons, lesson } = view;
  const isListed = showsCourse || (view.size === 0 && !lesson);
  document.body.classList.toggle("listing", isListed);
  document.body.classList.toggle("teaching", Boolean(lesson));
  document.body.classList.toggle("no-run", view.size === 0);
  byId("lessons-button").setAttribute("aria-expanded", String(isListed));
  byId("follow").hidden = pinned === null && !isTrying() && !(chosen && lesson);
  byId("lesson").className = !buttons || !("wasRight" in buttons) ? "" : buttons.wasRight ? "right" : "wrong";
  if (buttons && buttons.isAtEnd) {
    // The score is in the log.
    document.body.classList.remove("reading");
  }
  drawKeys(buttons);
  if (placeOf(view) !== settledPlace) {
    settledPlace = placeOf(view);
    showNewPage(Boolean(lesson));
    offerLastQuestion(lesson);
  }
  if (view.size !== drawnSize && !(lesson && hasTurned)) {
    byId("picture").querySelector(`[data-step="${view.size}"] .handle`)?.scrollIntoView({ block: "nearest" });
  }
  drawnSize = view.size;
  prepareWorksheet();
}

/** In a round the next question has another run, so the one that an answer is about is kept at hand. */
function offerLastQuestion(lesson) {
  const answer = byId("lesson").querySelector("h2 + .answer");
  if (answer && lastCard && !latest.lesson && hasTurned) {
    const whole = element("details");
    whole.append(element("summary", byId("lesson").dataset.whole), ...runOf(lastCard), prose(lastCard.text));
    answer.after(whole);
  }
  lastCard = lesson && lesson.question;
}

/** The answer to a page's last question comes below it, and everything else starts at the top. */
function showNewPage(hasLesson) {
  if (hasLesson) {
    byId("scroll").scrollTop = 0;
    byId("words").scrollTop = 0;
    byId("lesson").querySelector(".question + .answer")?.scrollIntoView({ block: "nearest" });
    byId("log").scrollTop = byId("log").scrollHeight;
  }
}

function showCourse(isShown) {
  showsCourse = isShown;
  // Another tab may have got further.
  act({ do: "tick" });
  byId("scroll").scrollTop = 0;
}

function start() {
  startWorker();
  return act({
    do: "start",
    lang: document.documentElement.lang,
    zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    offset: -60 * new Date().getTimezoneOffset(),
    course: embedded.course,
    files: embedded.files,
    state: session.state,
  });
}

/** If it was the run itself that took so long to open or to draw, it would take as long again. */
function stopWork() {
  const isRunTooSlow = ["start", "view", "why"].includes(waiting[0]?.what) && !isTrying();
  printNote(byId("log").dataset[isRunTooSlow ? "dropped" : "stopped"], "warn");
  session.state = isRunTooSlow ? {} : session.state;
  whatIf = {};
  sliderKey = "";
  worksheetKey = "";
  start().then(() => saveForNewTabs(session));
}

function returnToNow() {
  scrubTo(view.size);
  restoreSliders();
}

/** Some phones lay their keyboard over the page, which must then shrink by itself. */
function fitAboveKeyboard() {
  const { height, offsetTop, scale } = window.visualViewport;
  if (scale < 1.01) {
    Object.assign(document.body.style, { height: `${height}px`, top: `${offsetTop}px` });
    byId("log").scrollTop = byId("log").scrollHeight;
  }
}

/** A command that the console or a lesson has suggested need not be typed. */
function takeSuggested(event) {
  const tapped = event.target.closest("#log .code, #lesson > p code");
  const isWholeLine = tapped && (tapped.matches("code") || tapped.parentNode.children.length === 1);
  const text = tapped && (isWholeLine ? tapped.textContent : tapped.textContent.match(/`(.+)`/)?.[1]);
  if (text && window.getSelection().isCollapsed) {
    field.value = text.trim();
    focusPrompt();
  }
}

function onConsoleKey(event) {
  const turns = { PageDown: "page-next", PageUp: "page-back" };
  if (event.key === "Escape" && view) {
    returnToNow();
  } else if (event.ctrlKey && event.key === "c" && event.target === field && field.value === "" && window.getSelection().isCollapsed) {
    act({ do: "interrupt" });
  } else if (event.key in turns && event.target === field && !byId(turns[event.key]).hidden) {
    event.preventDefault();
    byId(turns[event.key]).click();
  }
}

onClick("later", () => type(latest.events.later || FIRST_EVENT));
onClick("earlier", () => type(latest.events.earlier || FIRST_EVENT));
onClick("ask-why", () => type("why"));
onClick("undo", () => type("undo"));
onClick("page-back", () => turnWith("back"));
onClick("page-next", goOn);
onClick("follow", returnToNow);
onClick("lessons-button", () => showCourse(!showsCourse));
onClick("practice", () => {
  field.value = "";
  type("practice").then(focusPrompt);
});
onClick("share", share);
onClick("print", () => window.print());
onClick("language", () => type(latest.lang === "en" ? "lang zh" : "lang en"));
byId("stop").addEventListener("click", stopWork);
for (const id of ["keys", "suggestions", "send"]) {
  // The prompt keeps the focus, and a phone its keyboard.
  byId(id).addEventListener("mousedown", (event) => event.preventDefault());
}
watchPrompt(type);
// With nothing typed it turns the page, as Enter does, but not twice for a double tap.
byId("send").addEventListener("click", (event) => {
  if (event.detail > 0 && field.value === "") {
    event.preventDefault();
    turnWith("");
  }
});
document.addEventListener("keydown", onConsoleKey);
document.addEventListener("click", takeSuggested);
window.addEventListener("hashchange", () => (location.hash === "" ? showCourse(true) : followAddress(location.hash)));
window.addEventListener("pagehide", save);
window.visualViewport.addEventListener("resize", fitAboveKeyboard);

speak(session.lang in embedded.words ? session.lang : usualLanguage);
typedLines = linesIn(session.typedLines);
printLines(linesIn(session.log));
field.value = session.draft || "";
if (!session.state) {
  printNote(byId("log").dataset.welcome, "");
  field.value = FIRST_EVENT;
}
focusPrompt();
const openedAt = location.hash;
start().then(() => followAddress(openedAt));
