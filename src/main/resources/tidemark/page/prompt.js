// The line that is being typed, with its history and its completion.

const LINES_REMEMBERED = 200;

const field = byId("prompt");
let typedLines = [];
let recalled = 0; // How far back in the history the prompt is.
let setAside = "";
let suggestions = [];

function remember(line) {
  if (line.trim() !== "" && !line.includes("\n") && line !== typedLines[typedLines.length - 1]) {
    typedLines = [...typedLines, line].slice(-LINES_REMEMBERED);
  }
  recalled = 0;
}

function recall(steps) {
  setAside = recalled === 0 ? field.value : setAside;
  recalled = Math.max(0, Math.min(typedLines.length, recalled + steps));
  field.value = recalled === 0 ? setAside : typedLines[typedLines.length - recalled];
  suggest([]);
}

function suggest(words) {
  suggestions = words;
  byId("suggestions").hidden = words.length === 0;
  byId("suggestions").replaceChildren(...words.map((word) => {
    const button = element("button", word);
    button.tabIndex = -1;
    button.addEventListener("click", () => completeWith(`${word} `));
    return button;
  }));
}

async function lookAhead() {
  const text = field.value;
  const { words } = text.trim() === "" ? { words: [] } : await tell({ do: "complete", text }).catch(() => ({ words: [] }));
  if (field.value === text) {
    suggest(words);
  }
}

function completeWith(word) {
  field.value = field.value.replace(/\S*$/, () => word);
  field.focus();
  lookAhead();
}

/** As far as the suggestions agree. Where there is nothing to complete, Tab moves on as everywhere. */
async function complete() {
  // Those on the screen may be from before the last letters.
  await lookAhead();
  const [first] = suggestions;
  if (!first) {
    return;
  }
  const agreed = [...first].findIndex((letter, at) => suggestions.some((word) => word.charAt(at).toLowerCase() !== letter.toLowerCase()));
  completeWith(suggestions.length === 1 ? `${first} ` : first.slice(0, agreed < 0 ? first.length : agreed));
}

function onPromptKey(event) {
  if (event.isComposing) {
    return;
  }
  if (event.key === "ArrowUp" || event.key === "ArrowDown") {
    recall(event.key === "ArrowUp" ? 1 : -1);
  } else if (event.key === "Tab" && !event.shiftKey && suggestions.length > 0) {
    complete();
  } else if (event.key === "Escape") {
    suggest([]);
  } else if (!(event.key === "Enter" && event.repeat)) {
    // An Enter that is held down is swallowed, or it would run through a lesson's questions.
    return;
  }
  event.preventDefault();
}

/** The function gets each line that is sent, or a paste of several. */
function watchPrompt(send) {
  const submit = (text) => {
    remember(text);
    field.value = "";
    suggest([]);
    send(text);
  };
  byId("line").addEventListener("submit", (event) => {
    event.preventDefault();
    submit(field.value);
  });
  field.addEventListener("input", lookAhead);
  field.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text");
    if (text.trim().includes("\n")) {
      event.preventDefault();
      submit(field.value.slice(0, field.selectionStart) + text + field.value.slice(field.selectionEnd));
    }
  });
  field.addEventListener("keydown", onPromptKey);
}
