// Lists the rows that Python sends, and reports which one is chosen. It knows no game, and never has the
// whole tree: a scene holds only the moves along the chosen line. What was opened before stays on the page.

const STACKED = 760;

const EXPLORER = `
<div class="board explorer">
  <section class="lines">
    <p class="status"><strong class="name"></strong></p>
    <ul role="tree"></ul>
    <p class="note" role="status"></p>
  </section>
  <section class="position">
    <p class="status" aria-live="polite"><strong></strong> <span></span></p>
    <div class="stage"><div class="picture"></div></div>
    <p class="told"></p>
  </section>
</div>`;

function gauge({ low, high, words }) {
  const worth = holding("span", "worth", words);
  worth.style.cssText = `--low: ${100 * low}%; --high: ${100 * high}%`;
  return worth;
}

function rowLabel(row) {
  const marker = holding("span", row.seat ? "marker" : "marker chance", row.seat ?? "");
  marker.style.background = row.colour;
  marker.title = row.who;
  const words = holding("span", "words");
  words.append(holding("span", "move", row.title), holding("span", "remarks", row.remarks));
  if (row.result) words.append(holding("span", "result", `★ ${row.result}`));
  const line = holding("div", row.best ? "row best" : "row");
  line.append(holding("span", "arrow"), marker, words);
  if (row.worth) line.append(gauge(row.worth));
  return line;
}

class ExplorerView extends View {
  items = new Map();

  constructor(link) {
    super(link, "explorer", EXPLORER);
    this.tree = this.find("[role=tree]");
    this.tree.onclick = (event) => this.click(event.target);
    this.tree.onkeydown = (event) => this.press(event);
  }

  write(selector, text) {
    this.find(selector).textContent = text;
  }

  // Rows

  item(row) {
    if (!this.items.has(row.id)) {
      const item = holding("li", "");
      Object.assign(item, { role: "treeitem", tabIndex: -1, ariaSelected: "false" });
      item.ariaLabel = [row.who, row.title, row.remarks, row.result, row.worth?.words].filter(Boolean).join(", ");
      item.dataset.row = row.id;
      if (row.opens) item.ariaExpanded = "false";
      item.append(rowLabel(row), Object.assign(holding("ul", ""), { role: "group" }));
      this.items.set(row.id, item);
    }
    return this.items.get(row.id);
  }

  list({ id, rows, more }) {
    const group = this.items.get(id).lastChild;
    group.querySelector(":scope > .more")?.remove();
    group.append(...rows.slice(group.children.length).map((row) => this.item(row)));
    if (!more) return;
    const rest = Object.assign(holding("li", "more"), { role: "treeitem", tabIndex: -1 });
    rest.append(holding("div", "row", more));
    group.append(rest);
  }

  unfold(item, open) {
    if (item.ariaExpanded) item.ariaExpanded = String(open);
  }

  /** Scrolls only the list: `scrollIntoView` would move the notebook too. */
  reveal(item) {
    const frame = this.tree.getBoundingClientRect();
    const row = item.firstChild.getBoundingClientRect();
    const wanted = Math.min(item.getBoundingClientRect().bottom, row.bottom + 2 * row.height);
    this.tree.scrollTop += Math.min(0, row.top - frame.top) + Math.max(0, wanted - frame.bottom);
    this.tree.scrollLeft += Math.min(0, row.left - frame.left) + Math.max(0, row.left + 220 - frame.right);
  }

  select(item) {
    const focused = this.root.activeElement;
    if (this.chosen) Object.assign(this.chosen, { ariaSelected: "false", tabIndex: -1 });
    this.chosen = Object.assign(item, { ariaSelected: "true", tabIndex: 0 });
    if (focused) item.focus({ preventScroll: true });
  }

  // Choosing

  /** Only one request is under way at a time, so a held key cannot pile them up. */
  ask(request) {
    if (this.asked.size) this.next = request;
    else this.send({ type: "choose", ...request });
  }

  hear({ note }) {
    this.say(note);
    if (this.next) this.ask(this.next);
    this.next = null;
  }

  repeats() {
    return true; // a second click folds a row again
  }

  choose(item) {
    if (!item) return;
    this.select(item);
    this.reveal(item);
    if (item.dataset.row) this.ask({ row: Number(item.dataset.row) });
  }

  click(target) {
    const item = target.closest(".row")?.parentElement;
    if (!item) return;
    if (item.matches(".more")) {
      this.select(item.parentElement.parentElement);
      return this.ask({ row: Number(this.chosen.dataset.row), more: true });
    }
    this.unfold(item, !(item.ariaExpanded === "true" && (item === this.chosen || target.matches(".arrow"))));
    this.choose(item);
  }

  press(event) {
    const item = this.chosen;
    const visible = [...this.tree.querySelectorAll("li")].filter((other) => other.offsetParent);
    const place = visible.indexOf(item);
    const toggle = () => this.click(item.firstChild);
    const action = {
      ArrowDown: () => this.choose(visible[place + 1]),
      ArrowUp: () => this.choose(visible[place - 1]),
      Home: () => this.choose(visible[0]),
      End: () => this.choose(visible.at(-1)),
      ArrowRight: () => (item.ariaExpanded === "false" ? toggle() : this.choose(item.querySelector("li"))),
      ArrowLeft: () => (item.ariaExpanded === "true" ? toggle() : this.choose(item.parentElement.closest("li"))),
      Enter: toggle,
      " ": toggle,
    }[event.key];
    if (!action) return;
    action();
    event.preventDefault();
    event.stopPropagation();
  }

  // Drawing

  draw() {
    const scene = this.part("scene");
    const [asked] = this.asked.values();
    if (!this.tree.firstChild) this.tree.append(this.item(scene.root));
    scene.path.forEach((step) => this.list(step));
    const path = scene.path.map((step) => this.items.get(step.id));
    if (!asked) {
      // The line was set in a cell, or in another view of this explorer.
      path.forEach((item) => this.unfold(item, true));
      this.select(path.at(-1));
    }
    if (!asked?.more) this.reveal(this.chosen);
    this.frame.lang = scene.language;
    this.tree.ariaLabel = scene.name;
    this.write(".name", scene.name);
    this.write(".position strong", scene.status);
    this.write(".position .status span", scene.viewpoint);
    this.write(".told", scene.story);
    this.say();
    showPicture(this.find(".picture"), scene);
    this.fit();
    this.frame.dataset.serial = scene.serial;
  }

  say(note) {
    const { legend, keys } = this.part("scene");
    this.write(".note", note ?? (legend || keys));
    this.find(".note").classList.toggle("refusal", Boolean(note));
  }

  fit() {
    this.frame.classList.toggle("stacked", (this.frame.offsetWidth || Infinity) < STACKED);
    fitPicture(this.frame);
  }
}
