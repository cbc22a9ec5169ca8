// A lesson on paper. Each sheet ends with a question, since what follows would give its answer away.

function drawWorksheet({ title, pages }) {
  const sheet = byId("worksheet");
  sheet.replaceChildren(element("h1", title), element("p", sheet.dataset.name, "name"), ...pages.flatMap(onPaper));
}

function onPaper({ lesson, showsRun, ranges, settings, columns: names }) {
  const card = lesson.question;
  const chips = element("ul", "", "setup");
  chips.append(...setup(card ? card.run : { settings, code: [] }));
  const run = ranges.flatMap((range) => [svgOf(range.picture), table(names, (card ? card.run : range).rows)]);
  return [
    ...(showsRun ? [chips, ...run] : []),
    ...lesson.narration.map((parts) => prose(parts)),
    ...(card ? [request(card, "span")] : []),
  ];
}
