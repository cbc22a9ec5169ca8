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

const loadSession = () => withStorage(() => JSON.parse(sessionStorage.getItem(SESSION) || localStorage.getItem(SESSION)), null) || {};

/** Returns whether it could. */
const saveForThisTab = (session) => withStorage(() => sessionStorage.setItem(SESSION, JSON.stringify(session)), false) !== false;
const saveForNewTabs = (session) => withStorage(() => localStorage.setItem(SESSION, JSON.stringify(session)));

/** The core says what the keys mean. */
const loadProgress = () => withStorage(() => Object.fromEntries(Object.keys(localStorage)
  .filter((key) => key.startsWith("tidemark/") || key === "tidemark-course")
  .map((key) => [key, localStorage.getItem(key)])), {});

const saveProgress = (news) => withStorage(() => Object.entries(news).forEach(([key, value]) => localStorage.setItem(key, value)));
