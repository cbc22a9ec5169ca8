// Returns what keeps a room from reading the question, in words.
const faults = [];
const words = document.getElementById("lesson");
if (words && (words.scrollHeight > words.clientHeight + 1 || words.getBoundingClientRect().bottom > innerHeight)) {
  faults.push("the words are cut off");
}
if (document.documentElement.scrollWidth > innerWidth) {
  faults.push("the page is wider than the screen");
}
for (const code of document.querySelectorAll("code")) {
  for (const text of [...code.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE)) {
    for (const name of text.data.matchAll(/\w+/g)) {
      const range = new Range();
      range.setStart(text, name.index);
      range.setEnd(text, name.index + name[0].length);
      if (range.getClientRects().length > 1) {
        faults.push(`${name[0]} is broken`);
      }
    }
  }
}
if (document.body.innerText.includes("`")) {
  faults.push("a backtick shows");
}
return faults;
