// Lists the rows that Python sends, and reports which one is chosen. It knows no game, and never has the
// whole tree: a scene holds only the moves along the chosen line. What was opened before stays on the page.

const STACKED = 760;
const NARROW = 560;

const LAYOUT = `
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

function make(name, className, textContent = "") {
  return Object.assign(document.createElement(name), { className, textContent });
}

function gauge({ low, high, words }) {
  const worth = make("span", "worth", words);
  worth.style.cssText = `--low: ${100 * low}%; --high: ${100 * high}%`;
  return worth;
}

function label(row) {
  const marker = make("span", row.seat ? "marker" : "marker chance", row.seat ?? "");
  marker.style.background = row.colour;
  marker.title = row.who;
  const words = make("span", "words");
  words.append(make("span", "move", row.title), make("span", "remarks", row.remarks));
  if (row.result) words.append(make("span", "result", `★ ${row.result}`));
  const line = make("div", row.best ? "row best" : "row");
  line.append(make("span", "arrow"), marker, words);
  if (row.worth) line.append(gauge(row.worth));
  return line;
}

class ExplorerView {
  items = new Map();

  constructor(model, host) {
    this.model = model;
    this.root = host.attachShadow({ mode: "open" });
    this.root.innerHTML = LAYOUT;
    this.root.prepend(make("style", "", model.get("_sheet")));
    this.frame = this.root.querySelector(".explorer");
    this.tree = this.root.querySelector("[role=tree]");
    this.tree.onclick = (event) => this.click(event.target);
    this.tree.onkeydown = (event) => this.press(event);
  }

  write(selector, text) {
    this.root.querySelector(selector).textContent = text;
  }

  // Rows

  item(row) {
    if (!this.items.has(row.id)) {
      const item = make("li", "");
      Object.assign(item, { role: "treeitem", tabIndex: -1, ariaSelected: "false" });
      item.ariaLabel = [row.who, row.title, row.remarks, row.result, row.worth?.words].filter(Boolean).join(", ");
      item.dataset.row = row.id;
      if (row.opens) item.ariaExpanded = "false";
      item.append(label(row), Object.assign(make("ul", ""), { role: "group" }));
      this.items.set(row.id, item);
    }
    return this.items.get(row.id);
  }

  list({ id, rows, more }) {
    const group = this.items.get(id).lastChild;
    group.querySelector(":scope > .more")?.remove();
    group.append(...rows.slice(group.children.length).map((row) => this.item(row)));
    if (!more) return;
    const rest = Object.assign(make("li", "more"), { role: "treeitem", tabIndex: -1 });
    rest.append(make("div", "row", more));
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
    if (this.asked) this.next = request;
    else this.model.send((this.asked = request));
  }

  answered() {
    const { asked, next } = this;
    this.asked = this.next = null;
    if (next) this.ask(next);
    return asked;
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

  draw = () => {
    const scene = this.model.get("scene");
    const asked = this.answered();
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
    this.hear({});
    this.drawPicture(scene);
    this.frame.dataset.serial = scene.serial;
  };

  drawPicture({ picture, marks }) {
    const holder = this.root.querySelector(".picture");
    holder.innerHTML = picture;
    ["width", "height"].forEach((size) => holder.querySelector(":scope > svg[viewBox]")?.removeAttribute(size));
    for (const part of holder.querySelectorAll("[data-part]")) {
      part.classList.toggle("marked", marks.includes(part.dataset.part));
    }
    for (const moved of this.frame.querySelectorAll(".narrow [data-narrow]")) {
      moved.setAttribute(moved.tagName === "svg" ? "viewBox" : "transform", moved.dataset.narrow);
    }
  }

  hear = ({ note }) => {
    const { legend, keys } = this.model.get("scene");
    if (note) this.answered();
    this.write(".note", note ?? (legend || keys));
    this.root.querySelector(".note").classList.toggle("refusal", Boolean(note));
  };

  fit = () => {
    const { jpThemeLight, vscodeThemeKind } = document.body.dataset;
    const stated = jpThemeLight ?? (vscodeThemeKind && String(vscodeThemeKind.includes("light")));
    this.frame.classList.toggle("dark", stated ? stated === "false" : matchMedia("(prefers-color-scheme: dark)").matches);
    const width = this.frame.offsetWidth || Infinity;
    this.frame.classList.toggle("stacked", width < STACKED);
    if (this.frame.matches(".narrow") === width < NARROW) return;
    this.frame.classList.toggle("narrow");
    this.drawPicture(this.model.get("scene"));
  };
}

function render({ model, el }) {
  const host = make("div", "gems-and-runes-explorer");
  host.dataset.lmSuppressShortcuts = "true";
  el.append(host);
  const view = new ExplorerView(model, host);
  const watchers = [new ResizeObserver(() => requestAnimationFrame(view.fit)), new MutationObserver(view.fit)];
  watchers[0].observe(host);
  watchers[1].observe(document.body, { attributeFilter: ["data-jp-theme-light", "data-vscode-theme-kind"] });
  view.draw();
  model.on("change:scene", view.draw);
  model.on("msg:custom", view.hear);
  return () => {
    model.off("change:scene", view.draw);
    model.off("msg:custom", view.hear);
    watchers.forEach((watcher) => watcher.disconnect());
  };
}

export default { render };
