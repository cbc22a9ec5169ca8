// Links to a lesson or a run.

const pageAddress = () => location.href.split("#")[0];
const linkTo = (target) => `${pageAddress()}#${new URLSearchParams(target)}`;

async function share() {
  try {
    const { script } = await tell({ do: "link" });
    byId("link").value = linkTo({ run: script });
    const isCopied = await (navigator.clipboard?.writeText(byId("link").value).then(() => true, () => false));
    byId("shared").firstChild.textContent = byId("shared").dataset[isCopied ? "copied" : "copy"];
    byId("shared").hidden = false;
    if (!isCopied) {
      byId("link").select();
    }
  } catch (failure) {
    printNote(failure.message, "bad");
  }
}

/** While a lesson is on the screen, the address is a link to it. A run's link is followed once, and then taken away. */
function showAddress() {
  const listed = latest.lessons.find(({ name }) => name === latest.lesson);
  const lesson = showsCourse ? "" : listed?.number || latest.lesson;
  const address = lesson ? linkTo({ lesson }) : pageAddress();
  if (address !== location.href) {
    history.replaceState(null, "", address);
  }
}

async function followAddress(hash) {
  const address = new URLSearchParams(hash.slice(1));
  if (address.has("run")) {
    history.replaceState(null, "", pageAddress());
    field.value = "";
    await actAfresh({ do: "follow", text: address.get("run") });
  } else if (address.has("lesson")) {
    await openLesson(address.get("lesson"));
  }
}
