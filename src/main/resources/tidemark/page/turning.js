// The buttons that answer a question and turn a page.

/** A page's buttons wait so long, or the second tap of a double one would land on the next question. */
const SETTLE_MILLIS = 450;

let settling = 0;

function requestOf(card) {
  const asked = request(view.buttons.isAsking ? { ...card, choices: view.buttons.choices } : card, view.buttons.isAsking ? "button" : "span");
  for (const button of asked.querySelectorAll("button")) {
    button.addEventListener("click", () => turnWith(`answer ${button.textContent}`));
  }
  return asked;
}

function enableTurning(isEnabled) {
  for (const button of document.querySelectorAll("#lesson button, #page-next, #page-back")) {
    button.disabled = !isEnabled;
  }
}

function settle() {
  enableTurning(false);
  clearTimeout(settling);
  settling = setTimeout(() => {
    settling = 0;
    enableTurning(true);
  }, SETTLE_MILLIS);
}

async function turnWith(line) {
  if (!settling) {
    settle();
    await type(line);
    settle();
    focusPrompt();
  }
}

function drawKeys(buttons) {
  const next = byId("page-next");
  byId("page-back").hidden = !buttons || !buttons.hasBack;
  byId("print").hidden = !latest.lesson;
  next.hidden = !buttons;
  if (buttons) {
    const onward = buttons.nextLesson ? "lesson" : "all";
    next.textContent = `${next.dataset[buttons.isAtEnd ? onward : buttons.isAsking ? "skip" : "next"]} →`;
    next.classList.toggle("ready", !buttons.isAsking);
  }
  enableTurning(!settling);
}

function goOn() {
  const { isAtEnd, nextLesson } = view.buttons;
  if (!isAtEnd) {
    turnWith("next");
  } else if (nextLesson) {
    settle();
    openLesson(nextLesson).then(settle).then(focusPrompt);
  } else {
    showCourse(true);
  }
}
