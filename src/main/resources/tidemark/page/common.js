// What every page needs. No rule about time lives in a page, and text only ever enters it as text.
"use strict";

const byId = (id) => document.getElementById(id);
const embedded = JSON.parse(byId("data").textContent);
const onPhone = window.matchMedia("(max-width: 700px), (max-height: 500px)");

function element(tag, text = "", className = "") {
  const made = document.createElement(tag);
  made.textContent = text;
  made.className = className;
  return made;
}

const LONGEST_UNBROKEN = 30;

/** Code that is too long for its line goes on at the next call of a chain, or inside a bracket, and never in a name. */
function code(text) {
  const made = element("code", "", text.length <= LONGEST_UNBROKEN ? "unbroken" : "");
  made.append(...text.replace(/[\w)](?=\.[a-z<])|\((?!\))|>(?=\w)/g, "$&\n").split("\n").flatMap((piece) => [piece, element("wbr")]));
  return made;
}

/** The parts are prose and code by turns. */
function prose(parts, className = "", tag = "p") {
  const made = element(tag, "", className);
  made.append(...parts.map((part, index) => (index % 2 === 1 ? code(part) : part)));
  return made;
}

const after = (start, [first, ...rest]) => [start + first, ...rest];
const isSaid = (parts) => parts.join("") !== "";

const prefersDark = window.matchMedia("(prefers-color-scheme: dark)");
const setTheme = (isDark) => document.documentElement.classList.toggle("dark", isDark);
setTheme(prefersDark.matches);
prefersDark.addEventListener("change", () => setTheme(prefersDark.matches));
