// Unpacks the frames, and shows one at a time.

const NARROW = 560;
const byId = (id) => document.getElementById(id);

const bytes = Uint8Array.from(atob(byId("packed").textContent), (letter) => letter.charCodeAt(0));
const { pieces, frames } = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
const end = frames.length - 1;
const items = [...byId("story").children];
let shown = 0;

function show(wanted) {
  shown = Math.max(0, Math.min(end, wanted));
  const { picture, turn, status, story, comment, marks } = frames[shown];
  byId("picture").innerHTML = picture.map((piece) => pieces[piece]).join("");
  const svg = document.querySelector("#picture > svg[viewBox]");
  for (const size of ["width", "height"]) svg?.removeAttribute(size);
  for (const part of document.querySelectorAll("[data-part]")) part.classList.toggle("marked", marks.includes(part.dataset.part));
  if (byId("picture").offsetWidth < NARROW) narrow();
  for (const [id, text] of Object.entries({ turn, status, comment, happened: story })) byId(id).textContent = text;
  Object.assign(byId("slider"), { max: end, value: shown, ariaValueText: turn });
  byId("first").ariaDisabled = byId("previous").ariaDisabled = shown === 0;
  byId("last").ariaDisabled = byId("next").ariaDisabled = shown === end;
  followInTheStory();
}

/** A picture carries a second layout for narrow screens. */
function narrow() {
  for (const node of document.querySelectorAll("[data-narrow]")) {
    node.setAttribute(node.tagName === "svg" ? "viewBox" : "transform", node.dataset.narrow);
  }
}

function followInTheStory() {
  const current = items.findLast((item) => item.dataset.frame <= shown);
  for (const item of items) item.ariaCurrent = item === current ? "step" : null;
  byId("story").scrollTop = (current?.offsetTop ?? 0) - byId("story").clientHeight / 2;
}

const steps = { first: () => 0, previous: () => shown - 1, next: () => shown + 1, last: () => end };
const keys = { Home: steps.first, ArrowLeft: steps.previous, ArrowRight: steps.next, End: steps.last };

for (const [id, step] of Object.entries(steps)) byId(id).onclick = () => show(step());
for (const item of items) item.onclick = () => show(Number(item.dataset.frame));
byId("slider").oninput = (event) => show(event.target.valueAsNumber);
onresize = () => show(shown);
onkeydown = (event) => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(keys[event.key]());
};
show(0);
