// Shows the scene that Python sends, narrows clicks down to a move, and reports it.
// It knows no game: a move is only a text, a label, and the parts of the picture that make it.

const FEW = 6; // with this many legal moves or fewer, each gets a button
const NARROW = 560;
const PATIENCE = 6000;
const LARGEST_UPLOAD = 8e6;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SVG = "http://www.w3.org/2000/svg";

const LAYOUT = `
<div class="board">
  <section class="review" hidden></section>
  <header aria-live="polite">
    <p class="aids" hidden></p>
    <p class="status"><strong></strong> <span></span></p>
    <p class="last"></p>
  </header>
  <div class="stage">
    <div class="picture"></div>
    <ol class="story" tabindex="0" hidden></ol>
    <div class="hand-over" hidden><p></p><button class="primary" data-send="handOver"></button></div>
    <div class="gate" hidden><button class="primary" data-label="ready"></button></div>
  </div>
  <div class="asking">
    <p class="note" role="status"></p>
    <div class="choices"></div>
    <button class="primary" data-send="resume" data-label="resume" hidden></button>
    <button class="go-back" data-label="back" hidden></button>
    <button data-send="hint" data-label="hint" hidden></button>
    <button class="primary look-back" data-label="review" hidden></button>
  </div>
  <ol class="hints" hidden></ol>
  <div class="keys" hidden></div>
  <p class="alert" role="alert"></p>
  <footer>
    <button data-send="undo" data-label="undo"></button>
    <button data-send="redo" data-label="redo"></button>
    <button data-send="play"></button>
    <label class="history"><input type="range" min="0" step="1"><span></span></label>
    <select hidden></select>
    <button class="tell" data-label="story" aria-expanded="false"></button>
    <button data-send="new" data-label="new"></button>
    <button data-send="page" data-label="page" hidden></button>
    <button data-send="download" data-label="download"></button>
    <button class="upload" data-label="upload"></button>
    <input type="file" accept=".json,.txt" hidden>
  </footer>
</div>`;

/** What is left of `parts` once `chosen` is taken out, or null if `chosen` does not fit in it. */
function remaining(parts, chosen) {
  const left = [...parts];
  for (const part of chosen) {
    const index = left.indexOf(part);
    if (index < 0) return null;
    left.splice(index, 1);
  }
  return left;
}

/** The moves that these clicks could still become, each with the clicks that it lacks. */
function candidates(moves, chosen) {
  return moves.map((move) => ({ ...move, lacks: remaining(move.parts, chosen) })).filter((move) => move.lacks);
}

function centre(element) {
  const box = (element.querySelector(":scope > .halo") ?? element).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

function least(items, cost) {
  return items.filter((item) => cost(item) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}

/** The part that an arrow key leads to: the nearest one that way, favouring a straight line. */
function neighbour(parts, from, [dx, dy]) {
  const [x, y] = centre(from);
  return least(parts, (part) => {
    const [px, py] = centre(part);
    const ahead = (px - x) * dx + (py - y) * dy;
    return ahead > 8 ? ahead + 2.5 * Math.abs((px - x) * dy + (py - y) * dx) : Infinity;
  });
}

function element(name, properties, namespace) {
  if (!namespace) return Object.assign(document.createElement(name), properties);
  const made = document.createElementNS(namespace, name);
  for (const [key, value] of Object.entries(properties)) made.setAttribute(key, value);
  return made;
}

function isDark() {
  const { jpThemeLight, vscodeThemeKind } = document.body.dataset;
  if (jpThemeLight) return jpThemeLight === "false";
  if (vscodeThemeKind) return !vscodeThemeKind.includes("light");
  return matchMedia("(prefers-color-scheme: dark)").matches;
}

class BoardView {
  chosen = [];
  asked = new Set(); // the ids of requests that Python has not answered yet
  waiting = null; // the id of a request that will change the scene

  constructor(model, host) {
    this.model = model;
    this.root = host.attachShadow({ mode: "open" });
    this.root.innerHTML = LAYOUT;
    this.root.prepend(element("style", { textContent: model.get("_sheet") }));
    this.board = this.find(".board");
    this.race = new Race(this);
    this.coach = new Coach(this);
    this.listen();
  }

  find(selector) {
    return this.root.querySelector(selector);
  }

  get parts() {
    return [...this.root.querySelectorAll("[data-part]")];
  }

  // Talking to Python

  send(request, buffers = []) {
    const id = Math.random();
    this.asked.add(id);
    if (request.type !== "clicks") this.waiting = id;
    clearTimeout(this.silence);
    if (request.type !== "bot") this.silence = setTimeout(() => this.say(this.scene.labels.silent), PATIENCE);
    this.model.send({ ...request, id, serial: this.scene.serial }, undefined, buffers);
  }

  hear = ({ request, note, file, text, wait }) => {
    if (!this.asked.has(request.id)) return; // meant for another view of this board
    clearTimeout(this.silence);
    this.coach.wait(wait);
    if (wait) return; // the answer is still to come
    this.asked.delete(request.id);
    if (this.waiting === request.id) this.waiting = null;
    if (file) this.offer(file, text);
    if (request.type === "clicks") {
      if (request.serial !== this.scene.serial || request.click !== this.clicks) return;
      if (request.deadEnd && !note) return this.changeMind(request.parts.at(-1));
    }
    this.say(note);
    if (request.type === "goto" && this.wantedStop !== request.stop) this.slide(this.wantedStop);
  };

  offer(download, text) {
    const href = URL.createObjectURL(new Blob([text], { type: download.endsWith(".html") ? "text/html" : "application/json" }));
    element("a", { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  async upload(input) {
    const [file] = input.files;
    if (file?.size > LARGEST_UPLOAD) this.say(this.scene.labels.tooLarge);
    else if (file) this.send({ type: "upload" }, [await file.arrayBuffer()]);
    input.value = "";
  }

  /** While the slider is dragged, only one request is under way at a time. */
  slide(stop) {
    this.wantedStop = stop;
    if (!this.waiting) this.send({ type: "goto", stop });
  }

  // Making a move

  click(part) {
    if (this.moveSent === this.scene.serial && this.waiting) return;
    const parts = [...this.chosen, part];
    const fitting = candidates(this.scene.moves, parts);
    this.clicks = (this.clicks ?? 0) + 1;
    if (fitting.length === 1 && !fitting[0].lacks.length) return this.play(fitting[0]);
    if (fitting.length) this.choose(parts);
    this.send({ type: "clicks", parts, deadEnd: !fitting.length, click: this.clicks });
  }

  /** A click that fits no move, and breaks no rule, puts that part back or starts afresh from it. */
  changeMind(part) {
    if (this.chosen.includes(part)) return this.choose(this.chosen.filter((other) => other !== part));
    if (!this.chosen.length) return;
    this.choose([]);
    const fitting = candidates(this.scene.moves, [part]);
    if (fitting.length) this.choose([part]); // never a whole move: that takes a deliberate click
    this.send({ type: "clicks", parts: [part], deadEnd: false, click: ++this.clicks });
  }

  play(move) {
    this.moveSent = this.scene.serial;
    this.board.dataset.sent = move.inPublic; // the page outlasts a hand-over
    this.send({ type: "move", move: move.text });
  }

  choose(chosen) {
    this.chosen = chosen;
    this.say("");
    const fitting = candidates(this.scene.moves, chosen);
    const open = new Set(fitting.flatMap((move) => move.lacks));
    const ready = new Set(fitting.filter((move) => move.parts.length === 1).flatMap((move) => move.lacks));
    this.root.querySelectorAll(".count").forEach((badge) => badge.remove());
    for (const part of this.parts) {
      const name = part.dataset.part;
      const count = chosen.filter((other) => other === name).length;
      part.classList.toggle("open", open.has(name));
      part.classList.toggle("ready", ready.has(name) || (chosen.length > 0 && open.has(name)));
      part.classList.toggle("chosen", count > 0);
      part.setAttribute("aria-pressed", count > 0);
      part.setAttribute("aria-description", open.has(name) || count ? this.scene.labels.open : "");
      if (count) this.badge(part, count);
    }
    const offered = fitting.filter((move) => fitting.length <= (chosen.length ? 2 : FEW) || !move.lacks.length);
    const buttons = offered.map((move) => {
      const button = element("button", { textContent: move.label, onclick: () => this.play(move) });
      button.classList.toggle("primary", (chosen.length > 0 && !move.lacks.length) || offered.length === 1);
      button.dataset.move = move.text;
      return button;
    });
    if (chosen.length) {
      buttons.push(element("button", { className: "cancel", textContent: this.scene.labels.cancel, onclick: () => this.choose([]) }));
    }
    this.keepingFocus(() => this.find(".choices").replaceChildren(...buttons));
    this.find("[data-send=resume]").hidden = !this.scene.canResume || chosen.length > 0;
  }

  badge(part, count) {
    const { x, y } = part.querySelector(":scope > .halo")?.getBBox() ?? part.getBBox();
    const badge = element("g", { class: "count", transform: `translate(${x + 4} ${y + 4})` }, SVG);
    const text = element("text", { y: 4.5 }, SVG);
    text.textContent = count > 1 ? count : "";
    const tick = element("path", { d: count > 1 ? "" : "M-4.5 0l3 3.5 6-7" }, SVG);
    badge.append(element("circle", { r: 10 }, SVG), text, tick);
    part.append(badge);
  }

  // Drawing

  say(note) {
    this.note = note ?? "";
    this.hint("");
  }

  /** The line below the picture holds a refusal; failing that, what is under the pointer. */
  hint(text) {
    const line = this.find(".note");
    line.textContent = this.note || this.coach.waiting || text || this.scene.comment;
    line.classList.toggle("refusal", Boolean(this.note));
    line.setAttribute("aria-live", this.note ? "assertive" : "off");
  }

  draw = () => {
    const before = this.scene;
    const scene = (this.scene = this.model.get("scene"));
    if (scene.viewer !== before?.viewer) this.focusedPart = null; // it would tell what the last person clicked
    const { labels } = scene;
    this.board.lang = scene.language;
    this.board.dataset.serial = scene.serial;
    this.board.classList.toggle("over", scene.over);
    if (!(before && scene.race?.sudden)) this.drawHeader(); // only the picture shows that a race has begun
    for (const button of this.root.querySelectorAll("[data-label]")) button.textContent = labels[button.dataset.label];
    this.keepingFocus(() => {
      this.drawPicture();
      this.drawControls();
      this.coach.draw(scene);
      this.choose([]);
    });
    this.drawStrengths();
    this.drawStory();
    this.race.draw(scene, !before);
    clearTimeout(this.botTimer);
    if (scene.botDelay !== null) this.botTimer = setTimeout(() => this.send({ type: "bot" }), scene.botDelay);
  };

  drawHeader() {
    const { status, story, moves, labels, race } = this.scene;
    this.find(".status strong").textContent = status[0];
    this.find(".status span").textContent = status[1];
    this.find(".last").textContent = race ? "" : (story.at(-1)?.[1] ?? (moves.length ? labels.keys : ""));
  }

  drawPicture() {
    const { picture, marks, labels, moves } = this.scene;
    this.find(".picture").innerHTML = picture;
    const svg = this.find(".picture svg");
    svg?.setAttribute("aria-description", labels.keys);
    if (svg?.hasAttribute("viewBox")) ["width", "height"].forEach((size) => svg.removeAttribute(size));
    const parts = this.parts;
    for (const part of parts) {
      part.setAttribute("role", "button");
      part.classList.toggle("marked", marks.includes(part.dataset.part));
    }
    const named = (name) => parts.find((part) => part.dataset.part === name);
    this.rove(named(this.focusedPart) ?? named(moves[0]?.parts[0]) ?? parts[0]);
    this.fit();
  }

  drawControls() {
    const { canUndo, canRedo, playing, handOver, labels, stop, stops, turn } = this.scene;
    this.find("[data-send=undo]").disabled = !canUndo;
    this.find("[data-send=redo]").disabled = !canRedo;
    Object.assign(this.find("[data-send=play]"), { hidden: playing === null, textContent: playing ? labels.pause : labels.play });
    const slider = this.find(".history input");
    slider.max = stops - 1;
    if (!slider.matches(":active")) slider.value = stop;
    slider.setAttribute("aria-label", labels.history);
    slider.setAttribute("aria-valuetext", turn);
    this.find(".history span").textContent = turn;
    this.find(".hand-over").hidden = !handOver;
    this.find(".hand-over p").textContent = handOver?.text ?? "";
    this.find(".hand-over button").textContent = handOver?.button ?? "";
  }

  drawStrengths() {
    const { strengths, labels } = this.scene;
    const select = this.find("footer select");
    select.hidden = !strengths;
    select.title = select.ariaLabel = labels.strength;
    if (JSON.stringify(strengths) === this.strengthsDrawn) return; // redrawing would close an open list
    this.strengthsDrawn = JSON.stringify(strengths);
    select.replaceChildren(...(strengths?.choices ?? []).map(([value, textContent]) => element("option", { value, textContent })));
    select.value = strengths?.chosen;
  }

  drawStory() {
    const list = this.find(".story");
    const items = this.scene.story.map(([value, textContent]) => element("li", { value, textContent }));
    list.replaceChildren(...(items.length ? items : [element("p", { textContent: this.scene.labels.noStory })]));
    list.setAttribute("aria-label", this.scene.labels.story);
    list.scrollTop = list.scrollHeight;
  }

  /** A picture carries a second layout for narrow screens; swap whenever the width calls for it. */
  fit = () => {
    const width = this.board.offsetWidth;
    const narrow = width > 0 && width < NARROW;
    this.board.classList.toggle("narrow", narrow);
    for (const node of this.root.querySelectorAll("[data-narrow]")) {
      const name = node.tagName === "svg" ? "viewBox" : "transform";
      node.dataset.wide ??= node.getAttribute(name);
      node.setAttribute(name, narrow ? node.dataset.narrow : node.dataset.wide);
    }
  };

  theme = () => this.board.classList.toggle("dark", isDark());

  // The keyboard

  /** The picture is one tab stop, and the arrow keys move within it. */
  rove(current) {
    for (const part of this.parts) part.setAttribute("tabindex", part === current ? 0 : -1);
  }

  /** Redrawing removes the focused element. Without this, the next key would go to the notebook. */
  keepingFocus(redraw) {
    const focused = this.root.activeElement;
    redraw();
    const lost = focused && (!focused.isConnected || focused.disabled || focused.closest("[hidden]"));
    if (!lost) return;
    const handOver = this.scene.handOver && !focused.closest("footer") && this.find(".hand-over button");
    const next = handOver || this.find('[data-part][tabindex="0"]') || this.find(".choices button") || this.find(".tell");
    next.focus({ preventScroll: true });
  }

  press(event) {
    if (event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return; // Shift+Enter is no click
    const part = event.target.closest("[data-part]");
    if (event.key === "Escape" && this.chosen.length) this.choose([]);
    else if (part && (event.key === "Enter" || event.key === " ")) this.click(part.dataset.part);
    else if (part && event.key in ARROWS) neighbour(this.parts, part, ARROWS[event.key])?.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  listen() {
    const picture = this.find(".picture");
    const partOf = (event) => event.target.closest("[data-part]");
    const describe = (event) => this.hint(partOf(event)?.getAttribute("aria-label"));
    this.board.addEventListener("keydown", (event) => this.press(event));
    picture.addEventListener("pointerover", describe);
    picture.addEventListener("pointerleave", () => this.hint(""));
    picture.addEventListener("click", (event) => partOf(event) && this.click(partOf(event).dataset.part));
    picture.addEventListener("focusin", (event) => {
      if (!partOf(event)) return;
      this.focusedPart = partOf(event).dataset.part;
      this.rove(partOf(event));
      describe(event);
    });
    for (const button of this.root.querySelectorAll("[data-send]")) {
      button.onclick = () => this.send({ type: button.dataset.send });
    }
    this.find(".history input").oninput = (event) => this.slide(event.target.valueAsNumber);
    this.find("footer select").onchange = (event) => this.send({ type: "strength", bot: event.target.value });
    this.find(".upload").onclick = () => this.find("[type=file]").click();
    this.find("[type=file]").onchange = (event) => this.upload(event.target);
    this.find(".tell").onclick = (event) => {
      event.target.setAttribute("aria-expanded", !this.find(".story").toggleAttribute("hidden"));
      this.drawStory();
    };
  }
}

function render({ model, el }) {
  const host = element("div", { className: "gems-and-runes-board" });
  host.dataset.lmSuppressShortcuts = "true"; // or JupyterLab would take keys such as "a" and "1" for itself
  el.append(host);
  const view = new BoardView(model, host);
  const sizes = new ResizeObserver(() => requestAnimationFrame(view.fit));
  const themes = new MutationObserver(view.theme);
  view.theme();
  view.draw();
  sizes.observe(host);
  themes.observe(document.body, { attributeFilter: ["data-jp-theme-light", "data-vscode-theme-kind"] });
  model.on("change:scene", view.draw);
  model.on("msg:custom", view.hear);
  return () => {
    model.off("change:scene", view.draw);
    model.off("msg:custom", view.hear);
    sizes.disconnect();
    themes.disconnect();
    view.race.close();
    clearTimeout(view.botTimer);
    clearTimeout(view.silence);
  };
}

export default { render };
