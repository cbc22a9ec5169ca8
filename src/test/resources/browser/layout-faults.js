// Returns what is wrong with the page's layout, in words.
const faults = [];
const box = (node) => node.getBoundingClientRect();
const holds = (outer, inner) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1 && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
const shown = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());

const picture = shown("#picture > svg")[0];
const labels = picture ? [...picture.querySelectorAll("text")] : [];
const labelBoxes = labels.map(box);
labels.forEach((label, index) => {
  const own = labelBoxes[index];
  const plate = label.parentNode.matches(".label") ? label.previousElementSibling : picture.firstElementChild;
  if (!holds(box(plate), own) || !holds(box(picture), own)) {
    faults.push(`"${label.textContent}" leaves its box`);
  }
  if (label.getScreenCTM().a * label.getAttribute("font-size") < 10.5) {
    faults.push(`"${label.textContent}" is too small`);
  }
  labels.slice(0, index).filter((other, at) => overlap(own, labelBoxes[at]))
    .forEach((other) => faults.push(`"${label.textContent}" overlaps "${other.textContent}"`));
});

for (const node of shown("html, header, footer, main, #rows, #readout div, #lesson, #settings li, button")) {
  if (node.scrollWidth > node.clientWidth + 1) {
    faults.push(`${node.id || node.tagName} is cut off`);
  }
}
const screenBox = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
const controls = shown("footer button, footer input");
controls.forEach((control, index) => {
  const isSmall = Math.min(innerWidth, innerHeight) <= 500 && Math.min(box(control).width, box(control).height) < 44;
  if (isSmall || !holds(screenBox, box(control)) || controls.slice(0, index).some((other) => overlap(box(other), box(control)))) {
    faults.push(`${control.id} is small, off the screen or covered`);
  }
});
return faults;
