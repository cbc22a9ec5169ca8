// The page's own words, in either language. Its text and its attributes come with a slot for each.

const SLOT = /\{\{([\w.]+)\}\}/g;

/** Each text or attribute that has a slot, with what it was before that was filled. */
const slots = [...document.querySelectorAll("body *:not(script)")]
  .flatMap((each) => [...each.attributes, ...each.childNodes])
  .filter((node) => (node.nodeValue || "").includes("{{"))
  .map((node) => [node, node.nodeValue]);

/** The first of the browser's languages that Tidemark speaks, or else the one that the page was exported in. */
const usualLanguage = navigator.languages
  .map((wanted) => Object.keys(embedded.words).find((known) => wanted.slice(0, 2) === known.slice(0, 2)))
  .find(Boolean) || document.documentElement.lang;

function speak(language) {
  document.documentElement.lang = language;
  for (const [node, text] of slots) {
    node.nodeValue = text.replace(SLOT, (slot, key) => embedded.words[language][key]);
  }
}
