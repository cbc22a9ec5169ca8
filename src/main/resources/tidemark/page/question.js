// Lays out a question, and a run's rows. The projector and the phones both use this, so that they show the same.

/** Where the table is tight, a cell breaks between words, and on a phone before a time's milliseconds too. */
function cell(tag, text) {
  const made = element(tag);
  const parts = text.split(onPhone.matches ? /( )|(?=Timestamp|\.\d{3})/ : /( )|(?=Timestamp)/).filter(Boolean);
  made.append(...parts.flatMap((part) => (part === " " ? [part] : [element("span", part), element("wbr")])));
  return made;
}

function table(columns, rows) {
  const made = element("table");
  made.createTHead().insertRow().append(...columns.map((name) => cell("th", name)));
  made.createTBody().append(...rows.map((row) => {
    const line = element("tr", "", row.kind);
    line.dataset.step = row.step;
    if (row.cells.length < columns.length) {
      line.append(...row.cells.map((text) => element("td", text)));
      line.lastChild.colSpan = columns.length - row.cells.length + 1;
      return line;
    }
    // There is no room for ".000".
    line.append(...row.cells.map((text, column) => cell("td", column > 1 ? text.replace(/\.000$/, "") : text)));
    if (row.kind === "input") {
      line.children[1].textContent += `  ${line.children[3].textContent}`;
      line.children[1].colSpan = 3;
      line.children[3].remove();
      line.children[2].remove();
    }
    return line;
  }));
  return made;
}

/** The date and the settings, or the code in their place. */
function setup(run) {
  const listing = element("li", "", "code");
  listing.append(...run.code.map((line) => prose(["", line], "", "div")));
  return [...run.settings.map((text) => element("li", text)), ...(run.code.length > 0 ? [listing] : [])];
}

/** The settings and the rows, where they stand with the words. */
function runOf({ run }) {
  const settings = element("ul", "", "setup");
  const rows = element("div", "", "rows");
  settings.append(...setup(run));
  rows.append(...(run.rows.length > 0 ? [table(run.columns, run.rows)] : []));
  return [settings, rows];
}

const lead = (card) => [element("h2", card.title), ...card.narration.map((parts) => prose(parts))];

/** What is asked, with its choices, each in an element of this kind. Without any, it says what an answer looks like. */
function request({ text, choices, form, answer }, tag) {
  const asked = element("div", "", "question");
  const offered = element("div", "", "choices");
  offered.append(...choices.map((parts) => prose(parts, "choice", tag)));
  asked.append(prose(text), choices.length > 0 ? offered : element("p", isSaid(answer) ? "" : form, "form"));
  return asked;
}
