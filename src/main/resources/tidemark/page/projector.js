// The viewer on a projector, where it follows a console over HTTP, and as a handout.

const POLL_MILLIS = 200;
const SMALLEST_WORDS = 0.69;
const SMALLEST_FOR_ROWS = 0.84;

let invitedAt = null; // The console's place when the code to join was called up over a lesson or a run.

async function ask(path, parameters) {
  const response = await fetch(`${path}?${new URLSearchParams(parameters)}`);
  if (!response.ok) {
    throw new Error(await response.text());
  }
  const reply = await response.json();
  if (reply.lang && reply.lang !== document.documentElement.lang) {
    location.reload();
  }
  return reply;
}

function requestOf(card) {
  return request(card, "span");
}

function afterDraw() {
  byId("follow").hidden = pinned === null || Boolean(handout);
  drawBoard(view.board);
  fitWords();
}

/** How to join a class, how many have answered, and once the teacher has gone on, what they said. */
function drawBoard(board) {
  byId("board").hidden = !board;
  byId("tally").hidden = !board || !board.summary;
  byId("board").classList.toggle("alone", invitedAt === placeOf(view) || (view.size === 0 && !view.lesson));
  if (board) {
    byId("notice").textContent = board.notice;
    byId("qr").replaceChildren(svgOf(board.qr));
    byId("board-page").textContent = board.page;
    byId("board-join").textContent = board.join;
    byId("board-count").textContent = board.count;
    const most = Math.max(1, ...board.tally.map((bar) => bar.count));
    byId("tally").replaceChildren(
      ...(board.summary ? [element("p", board.summary)] : []),
      ...board.tally.flatMap((bar) => {
        const length = element("span", String(bar.count), bar.right ? "bar right" : "bar");
        length.style.width = `calc(2rem + ${(75 * bar.count) / most}%)`;
        return [prose(after(bar.right ? "✓ " : "", bar.answer), "", "span"), length];
      }),
      ...(isSaid(board.mistake) ? [prose(board.mistake)] : []));
  }
}

/** A room cannot scroll. The words must fit, and they shrink a little for a question's rows too. */
function fitWords() {
  const isCutOff = (id) => byId(id).scrollHeight > byId(id).clientHeight + 1;
  const needsRoom = (fit) => isCutOff("lesson") || (fit >= SMALLEST_FOR_ROWS && Boolean(askedRun()) && isCutOff("rows"));
  byId("lesson").style.removeProperty("--fit");
  document.body.classList.remove("crowded");
  document.body.classList.toggle("crowded", Boolean(view) && needsRoom(1));
  for (let fit = 0.95; view && fit >= SMALLEST_WORDS && needsRoom(fit); fit -= 0.05) {
    byId("lesson").style.setProperty("--fit", fit);
  }
  showNewestRow();
}

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || !view || event.target.closest("input")) {
    return;
  }
  const moves = {
    ArrowLeft: current() - 1, PageUp: current() - 1, ArrowRight: current() + 1, PageDown: current() + 1,
    Home: 0, End: view.size, Escape: chosen ? current() : view.size,
    l: stopFrom("loss", 1), L: stopFrom("loss", -1), f: stopFrom("firing", 1), F: stopFrom("firing", -1),
  };
  if (moves[event.key] !== undefined) {
    scrubTo(moves[event.key]);
  } else if (event.key === " " && !event.target.closest("button")) {
    play(!playing);
  } else {
    return;
  }
  event.preventDefault();
}

/** Asks again and again whether the console has changed. A stream would take one of a browser's six connections. */
async function follow(known) {
  const version = await fetch("version").then((response) => (response.ok ? response.text() : ""), () => "");
  byId("offline").hidden = version !== "";
  if (version !== "" && version !== known) {
    refresh();
  }
  setTimeout(() => follow(version), version === "" ? 5 * POLL_MILLIS : POLL_MILLIS);
}

onClick("follow", () => scrubTo(view.size));
onClick("board", () => {
  invitedAt = invitedAt === placeOf(view) ? null : placeOf(view);
  draw();
});
document.addEventListener("keydown", onKey);
// After the mouse has used a control, the keys should move through the steps again.
document.addEventListener("pointerup", () => setTimeout(() => document.activeElement.id === "step" || document.activeElement.blur()));
window.addEventListener("resize", fitWords);

if (handout) {
  moveTo(view.size);
} else {
  follow("");
}
