// Turns the pages of one lesson, and shows the feedback that was written for the choice that a student makes.

const { lesson, pages, next } = embedded;

let number = Math.min(pages.length - 1, Math.max(0, Math.floor(Number(address.get("page")) || 1) - 1));

const own = () => progressIn(lesson.id);
const isLast = () => number === pages.length - 1;
const choiceOn = (index) => index >= 0 && pages[index].choices[own().answers[index]];

function note(change) {
  const entry = { ...own(), ...change, at: Math.max(Date.now(), own().at + 1) };
  // Only the first try counts, and none once a later page has shown the answer. Starting again does not change that.
  const tries = pages.map((page, index) => [index, page.choices[entry.answers[index]] || (index < entry.page && { right: false })]);
  entry.first = { ...Object.fromEntries(tries.filter(([, made]) => made).map(([index, made]) => [index, made.right])), ...entry.first };
  entry.right = Object.values(entry.first).filter(Boolean).length;
  progress[lesson.id] = entry;
  saveProgress();
}

function draw() {
  const page = pages[number];
  const range = page.ranges[0];
  const isUnanswered = page.choices.length > 0 && !choiceOn(number);
  // An explanation would give the answer away.
  chosen = isUnanswered ? null : chosen;
  document.body.classList.toggle("opening", !range);
  drawStage(page, range, page.size);
  byId("lesson").replaceChildren(...words(page), ...question(page));
  byId("hint").hidden = !range;
  byId("hint").textContent = byId("hint").dataset[isUnanswered ? "later" : "now"];
  byId("asked").hidden = !chosen;
  if (chosen && chosen.step) {
    drawWhy(page.whys[chosen.step]);
  } else if (chosen) {
    drawStory(range, page.size);
  }
  byId("end").hidden = !isLast() || lesson.questions === 0;
  byId("score").lastElementChild.textContent = `${own().right} / ${lesson.questions}`;
  drawControls(isUnanswered);
}

function drawControls(isUnanswered) {
  const labels = byId("next").dataset;
  byId("next").textContent = `${isLast() ? (next ? labels.lesson : labels.all) : isUnanswered ? labels.skip : labels.next} →`;
  byId("next").classList.toggle("ready", !isUnanswered);
  byId("back").disabled = number === 0;
  byId("position").textContent = `${number + 1} / ${pages.length}`;
  Object.assign(byId("progress"), { max: pages.length, value: number + 1 });
  byId("home").href = linkTo("index.html");
}

/** Whoever has skipped the last page's question is given its answer here. */
function words(page) {
  return [
    ...(isSaid(page.answer) && !choiceOn(number - 1) ? [prose(page.answer, "answer")] : []),
    ...page.changes.map((text) => element("p", text, "change")),
    ...page.narration.map((text) => prose(text)),
    ...(page.printed ? [element("pre", page.printed)] : []),
  ];
}

function question(page) {
  const made = choiceOn(number);
  const choices = element("div", "", "choices");
  choices.append(...page.choices.map((choice, index) => {
    const mark = made && choice.right ? "right" : made === choice ? "wrong" : "";
    const button = prose(after({ right: "✓ ", wrong: "✗ " }[mark] || "", choice.text), mark, "button");
    button.disabled = Boolean(made);
    button.addEventListener("click", () => {
      note({ answers: { ...own().answers, [number]: index } });
      draw();
      byId("lesson").lastElementChild.scrollIntoView({ block: "nearest" });
      byId("next").focus();
    });
    return button;
  }));
  const feedback = made ? [prose(made.feedback, made.right ? "feedback right" : "feedback"), element("p", byId("lesson").dataset.onward, "onward")] : [];
  return page.question ? [prose(page.question, "question"), choices, ...feedback] : [];
}

function turnTo(index) {
  number = Math.max(0, Math.min(pages.length - 1, index));
  chosen = null;
  note({ page: Math.max(own().page, number), done: own().done || isLast() });
  history.replaceState(null, "", number === 0 ? location.pathname : `#page=${number + 1}`);
  draw();
  for (const box of document.querySelectorAll("main, aside, #lesson")) {
    box.scrollTop = 0;
  }
}

/** For paper, the whole lesson. Each sheet ends with a question, since what follows would give its answer away. */
function worksheet() {
  const sheet = byId("worksheet");
  let questions = 0;
  sheet.prepend(element("h1", lesson.title));
  pages.forEach((page, index) => {
    const shown = page.question || index === pages.length - 1 || pages[index + 1].changes.length > 0 || pages[index + 1].size < page.size;
    const boxes = element("p", "", "boxes");
    boxes.append(...page.choices.map((choice) => prose(after("☐ ", choice.text), "", "span")));
    sheet.append(
      ...page.changes.map((text) => element("p", text, "setup")),
      ...(shown ? page.ranges.flatMap((range) => [element("p", page.settings.join(" · "), "setup"), svgOf(range.picture), table(page.columns, range.rows)]) : []),
      ...page.narration.map((text) => prose(text)),
      ...(page.printed ? [element("pre", page.printed)] : []),
      ...(page.question ? [prose(after(`${++questions}. `, page.question), "question"), boxes] : []));
  });
}

function closeWhy() {
  chosen = null;
  draw();
}

byId("back").addEventListener("click", () => turnTo(number - 1));
byId("next").addEventListener("click", () => (isLast() ? location.assign(linkTo(next ? next.file : "index.html")) : turnTo(number + 1)));
byId("close").addEventListener("click", closeWhy);
byId("print").addEventListener("click", () => window.print());
byId("again").addEventListener("click", () => {
  note({ answers: {}, page: 0, done: false });
  turnTo(0);
});
window.addEventListener("hashchange", () => turnTo((Number(new URLSearchParams(location.hash.slice(1)).get("page")) || 1) - 1));
document.addEventListener("keydown", (event) => {
  const turn = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (turn && !event.altKey && !event.ctrlKey && !event.metaKey) {
    turnTo(number + turn);
  } else if (event.key === "Escape") {
    closeWhy();
  }
});
watchStage(draw);

document.title = lesson.title;
byId("title").textContent = lesson.title;
worksheet();
turnTo(number);
