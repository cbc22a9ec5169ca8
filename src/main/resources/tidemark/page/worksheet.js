// A lesson on paper. Each sheet ends with a question, since what follows would give its answer away.

let worksheetKey = "";

/** A browser does not wait for anything before it prints. */
async function prepareWorksheet() {
  const key = `${latest.lesson} ${latest.lang}`;
  if (key !== worksheetKey) {
    worksheetKey = key;
    byId("worksheet").replaceChildren();
    if (latest.lesson) {
      await tell({ do: "worksheet" }).then(drawWorksheet, () => {});
    }
  }
}

function drawWorksheet({ title, pages }) {
  const sheet = byId("worksheet");
  sheet.replaceChildren(element("h1", title), element("p", sheet.dataset.name, "name"), ...pages.flatMap(onPaper));
}

function onPaper({ lesson, showsRun, ranges, settings, columns: names }) {
  const card = lesson.question;
  const [chips, rows] = runOf(card || { run: { settings, code: [], columns: names, rows: ranges.flatMap((range) => range.rows) } });
  return [
    ...(showsRun ? [chips, ...ranges.map((range) => svgOf(range.picture)), rows] : []),
    ...lesson.narration.map((parts) => prose(parts)),
    ...(card ? [request(card, "span")] : []),
  ];
}
