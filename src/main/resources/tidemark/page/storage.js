// What stays in the browser. Each tab keeps its own run, and a new tab starts from the one that was used last.

const SESSION = "tidemark-session";

/** A browser may refuse to store anything, or have no room. */
function withStorage(work, otherwise) {
  try {
    return work();
  } catch (refused) {
    return otherwise;
  }
}

const loadSession = () => withStorage(() => JSON.parse(window.sessionStorage.getItem(SESSION) || window.localStorage.getItem(SESSION)), null) || {};

const linesIn = (kept) => (Array.isArray(kept) ? kept.filter((line) => typeof line === "string") : []);

/** Returns whether it could. */
const saveForThisTab = (session) => withStorage(() => window.sessionStorage.setItem(SESSION, JSON.stringify(session)), false) !== false;
const saveForNewTabs = (session) => withStorage(() => window.localStorage.setItem(SESSION, JSON.stringify(session)));

/** The core says what the keys mean. */
const loadProgress = () => withStorage(() => Object.fromEntries(Object.keys(window.localStorage)
  .filter((key) => key.startsWith("tidemark/") || key === "tidemark-course")
  .map((key) => [key, window.localStorage.getItem(key)])), {});

const saveProgress = (news) => withStorage(() => Object.entries(news).forEach(([key, value]) => window.localStorage.setItem(key, value)));
