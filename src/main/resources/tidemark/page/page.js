// Steps through one run: a console's, which it follows, or the one that it holds as a handout.

const PLAY_MILLIS = 1200;
const POLL_MILLIS = 200;
const SMALLEST_WORDS = 0.69;

let view = embedded;
let pinned = null; // The step that is shown, or null to follow the console.
let whatIf = {};
let sliderKey = "";
let playing = 0;
let whyKey = "";
let isInviting = false; // Whether the code to join has been called up over a lesson or a run.

const current = () => Math.min(pinned === null ? view.size : pinned, view.size);
const rangeOf = (step) => view.ranges.find((range) => range.from <= Math.max(1, step) && step <= range.to);
const lastStep = () => (embedded ? view.ranges[view.ranges.length - 1].to : view.size);
const isTrying = () => Object.keys(whatIf).length > 0;

/** Runs a task again if it was asked for while running, but never twice at once. */
function coalesced(task) {
  let running = false;
  let again = false;
  return async () => {
    again = true;
    while (again && !running) {
      again = false;
      running = true;
      try {
        await task();
      } catch (failure) {
        byId("totals").textContent = failure instanceof TypeError ? "" : failure.message;
      }
      running = false;
    }
  };
}

async function ask(path, step) {
  const query = new URLSearchParams(step === null ? whatIf : { ...whatIf, step: String(step) });
  const response = await fetch(`${path}?${query}`);
  if (!response.ok) {
    throw new Error(await response.text());
  }
  return response.json();
}

const refresh = coalesced(async () => {
  const fetched = await ask("view", pinned);
  if (fetched.lang !== document.documentElement.lang) {
    location.reload();
  }
  const placeOf = (each) => `${each.place} ${each.lesson ? each.lesson.title : ""}`;
  const hasMoved = view && placeOf(view) !== placeOf(fetched);
  const isStale = hasMoved && (isTrying() || pinned !== null);
  if (hasMoved) {
    // The console has turned a page, put or closed a question, or has another run. What the reader was trying was about the old one.
    pinned = null;
    chosen = null;
    sliderKey = "";
    whatIf = {};
    isInviting = false;
  }
  view = isStale ? await ask("view", null) : fetched;
  whyKey = "";
  drawSliders();
  draw();
});

const explain = coalesced(async () => {
  const step = chosen && chosen.step ? chosen.step : current();
  if (step < 1 || step > view.size || (chosen && !chosen.step) || whyKey === `step ${step}`) {
    return;
  }
  whyKey = `step ${step}`;
  const gone = () => ({ paragraphs: [byId("why").dataset.gone] });
  const { paragraphs } = embedded ? { paragraphs: embedded.whys[step] } : await ask("why", step).catch(gone);
  if (whyKey === `step ${step}`) {
    drawWhy(paragraphs);
  }
});

function draw() {
  // Until the console has sent the step that is wanted, the nearest one that is here stands in for it.
  const range = rangeOf(current()) || view.ranges[0];
  const step = rangeOf(current()) || !range ? current() : Math.max(range.from, Math.min(range.to, current()));
  if (step !== current()) {
    refresh();
  }
  byId("follow").hidden = pinned === null || Boolean(embedded);
  byId("notice").textContent = view.notice || "";
  byId("empty").hidden = view.size > 0 || Boolean(view.board && !view.lesson);
  byId("empty").replaceChildren(prose(view.empty || []));
  drawTransport();
  drawStage(view, range, step, askedRun());
  drawWords(range, step);
  drawBoard(view.board);
  fitWords();
}

/** What the open question shows of the run, unless a slider has made it another. */
function askedRun() {
  const card = view.lesson && view.lesson.question;
  return card && !isSaid(card.answer) && !isTrying() ? card.run : null;
}

/** A room cannot scroll. */
function fitWords() {
  const words = byId("lesson");
  const isCutOff = () => words.scrollHeight > words.clientHeight + 1;
  words.style.removeProperty("--fit");
  document.body.classList.remove("crowded");
  document.body.classList.toggle("crowded", isCutOff());
  for (let fit = 0.95; fit >= SMALLEST_WORDS && isCutOff(); fit -= 0.05) {
    words.style.setProperty("--fit", fit);
  }
  showNewestRow();
}

function drawTransport() {
  const first = embedded ? view.ranges[0].from - 1 : 0;
  for (const id of ["scrubber", "step"]) {
    Object.assign(byId(id), { min: first, max: lastStep() });
    if (id === "scrubber" || document.activeElement !== byId(id)) {
      byId(id).value = current();
    }
  }
  byId("size").textContent = `/ ${view.size}`;
  for (const kind of ["firing", "loss"]) {
    const marks = view.stops[kind].map((step) => `M${((1000 * (step - first)) / (lastStep() - first)).toFixed(1)} 0v1`);
    byId(`${kind}-marks`).setAttribute("d", [...new Set(marks)].join(""));
    byId(`previous-${kind}`).disabled = !stopFrom(kind, -1);
    byId(`next-${kind}`).disabled = !stopFrom(kind, 1);
  }
}

/** The nearest loss or firing in one direction. */
function stopFrom(kind, direction) {
  const stops = view.stops[kind].filter((step) => Math.sign(step - current()) === direction);
  return direction > 0 ? stops[0] : stops[stops.length - 1];
}

/** How to join a class, how many have answered, and once the teacher has gone on, what they said. */
function drawBoard(board) {
  byId("board").hidden = !board;
  byId("tally").hidden = !board || !board.summary;
  byId("board").classList.toggle("alone", isInviting || (view.size === 0 && !view.lesson));
  if (board) {
    byId("qr").replaceChildren(svgOf(board.qr));
    byId("board-page").textContent = board.page;
    byId("board-join").textContent = board.join;
    byId("board-count").textContent = board.count;
    const most = Math.max(1, ...board.tally.map((bar) => bar.count));
    byId("tally").replaceChildren(
      ...(board.summary ? [element("p", board.summary)] : []),
      ...board.tally.flatMap((bar) => {
        const length = element("span", String(bar.count), bar.right ? "bar right" : "bar");
        length.style.width = `calc(2rem + ${(75 * bar.count) / most}%)`;
        return [prose(after(bar.right ? "✓ " : "", bar.answer), "", "span"), length];
      }),
      ...(isSaid(board.mistake) ? [prose(board.mistake)] : []));
  }
}

/** A lesson has the floor until the reader asks why, tries a slider, or moves away from its step. */
function drawWords(range, step) {
  const lesson = chosen || pinned !== null || isTrying() ? null : view.lesson;
  byId("lesson").hidden = !lesson;
  byId("why").hidden = Boolean(lesson) || step === 0;
  if (lesson) {
    const card = lesson.question;
    const [title, ...narration] = lead(card || lesson);
    const answer = (parts) => (isSaid(parts) ? [prose(parts, "answer")] : []);
    byId("lesson").replaceChildren(title, ...answer(lesson.answer), ...narration, ...(card ? [request(card, "span"), ...answer(card.answer)] : []));
  } else if (chosen && !chosen.step && range) {
    whyKey = "";
    drawStory(range, step);
  } else {
    explain();
  }
}

function drawSliders() {
  const key = JSON.stringify(view.sliders);
  if (key !== sliderKey) {
    sliderKey = key;
    byId("sliders").replaceChildren(...view.sliders.map(slider));
  }
  byId("what-if").hidden = view.size === 0 || view.sliders.length === 0;
  byId("restore").disabled = !isTrying();
  document.body.classList.toggle("trying", isTrying());
}

function slider({ name, value, stops }) {
  const input = document.createElement("input");
  const shown = element("output", value);
  Object.assign(input, { type: "range", id: name, min: 0, max: stops.length - 1, value: stops.indexOf(value) });
  input.setAttribute("aria-valuetext", value);
  input.addEventListener("input", () => {
    const tried = { ...whatIf, [name]: stops[Number(input.value)] };
    shown.textContent = tried[name];
    input.setAttribute("aria-valuetext", tried[name]);
    if (tried[name] === value) {
      delete tried[name];
    }
    tryOut(tried);
  });
  const label = element("label", name);
  label.append(input, shown);
  return label;
}

function tryOut(settings) {
  whatIf = settings;
  refresh();
}

/** A handout may lack some steps, and then the next that it has is taken. */
function moveTo(wanted) {
  let step = Math.max(0, Math.min(view.size, wanted));
  if (embedded && !rangeOf(step)) {
    const before = view.ranges.filter((range) => range.to < step).pop();
    const after = view.ranges.find((range) => range.from > step);
    step = after && (step > current() || !before) ? after.from : before.to;
  }
  pinned = step === view.size ? null : step;
  chosen = null;
  draw();
  const row = byId("picture").querySelector(".chosen .handle");
  if (row) {
    row.scrollIntoView({ block: "nearest" });
  }
}

function play(on) {
  
  clearInterval(playing);
  playing = 0;
  byId("play").textContent = on ? byId("play").dataset.pause : byId("play").dataset.play;
  if (on) {
    moveTo(current() === lastStep() ? 1 : current() + 1);
    playing = setInterval(() => (current() === lastStep() ? play(false) : moveTo(current() + 1)), PLAY_MILLIS);
  }
}

function scrubTo(step) {
  play(false);
  moveTo(step);
}

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || !view || event.target.closest("input")) {
    return;
  }
  const moves = {
    ArrowLeft: current() - 1, PageUp: current() - 1, ArrowRight: current() + 1, PageDown: current() + 1,
    Home: 0, End: view.size, Escape: chosen ? current() : view.size,
    l: stopFrom("loss", 1), L: stopFrom("loss", -1), f: stopFrom("firing", 1), F: stopFrom("firing", -1),
  };
  if (moves[event.key] !== undefined) {
    scrubTo(moves[event.key]);
  } else if (event.key === " " && !event.target.closest("button")) {
    play(!playing);
  } else {
    return;
  }
  event.preventDefault();
}

/** Asks again and again whether the console has changed. A stream would take one of a browser's six connections. */
async function follow(known) {
  const version = await fetch("version").then((response) => (response.ok ? response.text() : ""), () => "");
  byId("offline").hidden = version !== "";
  if (version !== "" && version !== known) {
    refresh();
  }
  setTimeout(() => follow(version), version === "" ? 5 * POLL_MILLIS : POLL_MILLIS);
}

const onClick = (id, action) => byId(id).addEventListener("click", () => view && action());
onClick("theme", () => document.documentElement.classList.toggle("dark"));
onClick("back", () => scrubTo(current() - 1));
onClick("forward", () => scrubTo(current() + 1));
onClick("play", () => play(!playing));
onClick("follow", () => scrubTo(view.size));
onClick("board", () => {
  isInviting = !isInviting;
  draw();
});
onClick("restore", () => {
  sliderKey = "";
  tryOut({});
});
for (const kind of ["loss", "firing"]) {
  onClick(`previous-${kind}`, () => scrubTo(stopFrom(kind, -1)));
  onClick(`next-${kind}`, () => scrubTo(stopFrom(kind, 1)));
}
byId("scrubber").addEventListener("input", () => scrubTo(Number(byId("scrubber").value)));
byId("step").addEventListener("change", () => {
  const step = Math.round(Number(byId("step").value));
  byId("step").blur();
  scrubTo(step);
});
document.addEventListener("keydown", onKey);
// After the mouse has used a control, the keys should move through the steps again.
document.addEventListener("pointerup", () => setTimeout(() => document.activeElement.id === "step" || document.activeElement.blur()));
watchStage(() => view && draw());
window.addEventListener("resize", fitWords);

if (embedded) {
  moveTo(view.size);
} else {
  follow("");
}
