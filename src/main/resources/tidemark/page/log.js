// What the console has printed, as a terminal shows it.

const LINES_SHOWN = 3000;
const LINES_KEPT = 300;
const WIDEST = 80;
const STYLES = { 1: "bold", 2: "dim", "1;32": "good", 33: "warn", "1;31": "bad", 36: "code" };

let keptLines = [];

/** How many characters a line of the log has room for. */
function logWidth() {
  const ruler = element("span", "0".repeat(WIDEST), "ruler");
  byId("log").append(ruler);
  const room = byId("log").clientWidth - parseFloat(getComputedStyle(byId("log")).paddingLeft) * 2;
  const width = Math.floor((WIDEST * room) / ruler.getBoundingClientRect().width);
  ruler.remove();
  return width > 0 ? Math.min(WIDEST, width) : WIDEST;
}

/** A Chinese character takes two columns, as in a terminal. */
function columns(text, className) {
  const made = element("span", "", className);
  made.append(...text.split(/([\u2e80-\ua4cf\uff00-\uff60]+)/).map((part, index) => (index % 2 === 1 ? element("span", part, "double") : part)));
  return made;
}

/** The core spells out any control character in a user's text, so a colour code is always its own. */
function logLine(text) {
  const made = element("span");
  const parts = text.split(/\u001b\[([\d;]+)m/);
  made.append(...parts.flatMap((part, index) => (index % 2 === 1 || part === "" ? [] : [columns(part, STYLES[parts[index - 1]] || "")])), "\n");
  // The table cannot be wrapped, so on a narrow screen it is set smaller.
  made.classList.toggle("row", /^( *(#|\d+)  | {20})/.test(made.textContent));
  return made;
}

/** An answer is shown from its start, and a page or a flood from its end. */
function printLines(lines, showsStart = false) {
  const log = byId("log");
  const made = lines.map(logLine);
  log.append(...made);
  [...log.children].slice(0, -LINES_SHOWN).forEach((line) => line.remove());
  keptLines = [...keptLines, ...lines].slice(-LINES_KEPT);
  if (made.length > 0) {
    log.scrollTop = showsStart && made.length < 60 ? made[0].offsetTop : log.scrollHeight;
  }
}

/** A sentence of the page's own, which the browser wraps. */
function printNote(text, className) {
  if (text) {
    byId("log").append(element("div", text, `note ${className}`));
    byId("log").scrollTop = byId("log").scrollHeight;
  }
}
