// A run at one step: its settings, picture, large figures and table, and what the reader has asked about.

const onSquareScreen = window.matchMedia("(max-aspect-ratio: 3/2) and (min-width: 901px)");
const svgOf = (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement;

let chosen = null; // {step} or {window}, if the reader has asked why.
let drawnPicture = "";
let drawnWindows = [];

/** Without a range there is no step to show. A question says for itself what is shown of the settings and the rows. */
function drawStage(view, range, step, asked) {
  byId("settings").replaceChildren(...setup(asked || { settings: view.settings, code: [] }));
  for (const id of ["picture", "readout", "totals", "rows"]) {
    byId(id).hidden = !range;
  }
  if (range) {
    drawPicture(range, step);
    drawReadout(view, range.readouts.filter((readout) => readout.step <= step).pop(), step);
    byId("rows").replaceChildren(table(view.columns, (asked || range).rows.filter((row) => row.step <= step)));
    for (const line of byId("rows").querySelectorAll("[data-step]")) {
      line.classList.toggle("chosen", Boolean(chosen) && chosen.step === Number(line.dataset.step));
    }
    showNewestRow();
  }
}

function drawPicture(range, step) {
  const picture = onPhone.matches ? range.narrowPicture : (onSquareScreen.matches && range.tallPicture) || range.picture;
  // A picture that has not changed stays, and with it the keyboard's focus and the chosen window.
  if (drawnPicture !== picture) {
    drawnPicture = picture;
    if (chosen && !chosen.step) {
      // While the clock runs the picture is drawn anew, and a window may have another number in it.
      const window = range.windows.findIndex((each) => each.title === drawnWindows[chosen.window].title);
      chosen = window < 0 ? null : { window };
    }
    drawnWindows = range.windows;
    byId("picture").replaceChildren(svgOf(picture));
  }
  const row = byId("picture").querySelector(`[data-step="${step}"]`);
  byId("picture").querySelector(".plot").setAttribute("height", row ? row.getAttribute("data-bottom") : "0");
  if (row && !chosen) {
    // Where the picture is taller than its box, the step is in sight.
    byId("picture").scrollTop += row.getBoundingClientRect().bottom - byId("picture").getBoundingClientRect().bottom + 30;
  }
  const choice = chosen || { step };
  for (const part of byId("picture").querySelectorAll("[data-from]")) {
    const data = part.dataset;
    part.classList.toggle("later", Number(data.from) > step);
    part.classList.toggle("chosen", Number(data.step) === choice.step || Number(data.window) === choice.window);
  }
}

function drawReadout(view, readout, step) {
  const { name, max, watermark, totals } = readout || { name: view.columns[3] };
  byId("max-name").textContent = name;
  for (const [id, text] of [["max", max], ["watermark", watermark]]) {
    byId(id).textContent = text || "–";
    byId(id).classList.toggle("long", byId(id).textContent.length > 12);
  }
  byId("totals").replaceChildren(
    element("strong", view.totals, view.lost > 0 ? "losing" : ""),
    element("span", step < view.size ? totals || "" : ""));
}

/** A key may hold anything, so these are never read for backticks. */
function drawWhy([headline, ...paragraphs]) {
  byId("why").replaceChildren(element("h2", headline), ...paragraphs.map((text) => element("p", text)));
}

function drawStory(range, step) {
  const { title, story } = range.windows[chosen.window];
  drawWhy([title, ...story.filter((line) => line.step <= step && step < line.until).map((line) => line.text)]);
}

/** The function is called when the reader chooses something, and when the screen changes its shape. */
function watchStage(redraw) {
  const choose = (event) => {
    const part = event.target.closest("[data-step], [data-window]");
    const data = part ? part.dataset : {};
    chosen = part ? (data.step ? { step: Number(data.step) } : { window: Number(data.window) }) : null;
    redraw();
    if (chosen) {
      requestAnimationFrame(() => byId("why").scrollIntoView({ block: "nearest" }));
    }
  };
  byId("picture").addEventListener("click", choose);
  byId("rows").addEventListener("click", choose);
  byId("picture").addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === " ") {
      choose(event);
      event.preventDefault();
      event.stopPropagation();
    }
  });
  onPhone.addEventListener("change", redraw);
  onSquareScreen.addEventListener("change", redraw);
  new ResizeObserver(showNewestRow).observe(byId("rows"));
}

/** With as much as there is room for of the remarks below it. */
function showNewestRow() {
  const rows = byId("rows");
  const chosenRow = rows.querySelector("tr.chosen");
  const newest = [...rows.querySelectorAll("tr.event, tr.lost, tr.input")].pop();
  if (newest) {
    rows.scrollTop = chosenRow ? chosenRow.offsetTop - rows.clientHeight / 2 : newest.offsetTop - rows.querySelector("thead").offsetHeight;
  }
}
