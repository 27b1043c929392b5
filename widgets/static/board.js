// Shows the scene that Python sends, narrows clicks down to a move, and reports it.
// It knows no game: a move is only a text, a label, and the parts of the picture that make it.

const FEW = 6; // with this many legal moves or fewer, each gets a button
const SETTLING = 600; // a hand-over cannot be confirmed sooner, so no click that was meant for the last screen does it
const LARGEST_UPLOAD = 8e6;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const BOARD = `
<div class="board" tabindex="-1">
  <section class="review" hidden></section>
  <header>
    <div aria-live="polite">
      <p class="aids" hidden></p>
      <p class="status"><strong></strong> <span></span></p>
      <p class="told"><span class="news"></span> <span class="last"></span></p>
    </div>
  </header>
  <div class="stage">
    <div class="picture"></div>
    <div class="hand-over" role="group" tabindex="-1" hidden><p></p><button class="primary" data-send="handOver"></button></div>
    <div class="gate" tabindex="-1" hidden><p></p><button class="primary" data-label="ready"></button></div>
  </div>
  <div class="asking">
    <p class="note" role="status"></p>
    <div class="choices"></div>
    <button class="primary" data-send="resume" data-label="resume" hidden></button>
    <button data-send="swap" data-label="swap" hidden></button>
    <button data-send="page" data-label="page" hidden></button>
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
    <button class="tell" data-drawer="story" data-label="story"></button>
    <button data-drawer="players" data-label="players"></button>
    <button data-drawer="games" data-label="games"></button>
    <button data-send="new" data-label="new"></button>
    <button data-send="download" data-label="download"></button>
    <button class="upload" data-label="upload"></button>
    <input type="file" accept=".json,.txt" hidden>
  </footer>
  <section class="drawer" tabindex="-1" hidden>
    <p class="refused" role="alert"></p>
    <div class="tale" tabindex="0"><button data-send="earlier" data-label="earlier"></button><ol class="story"></ol></div>
    <div class="written"></div>
  </section>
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

class BoardView extends View {
  chosen = [];

  constructor(link) {
    super(link, "board", BOARD);
    this.race = new Race(this);
    this.coach = new Coach(this);
    this.drawer = new Drawer(this);
    this.listen();
  }

  close() {
    super.close();
    this.race.stop();
    clearTimeout(this.botTimer);
  }

  get parts() {
    return [...this.root.querySelectorAll("[data-part]")];
  }

  // Talking to Python

  /** Whether a request that will change the scene is under way. */
  get waiting() {
    return [...this.asked.values()].some(({ type }) => type !== "clicks");
  }

  send(request) {
    super.send({ ...request, serial: this.scene.serial }, PATIENCE * (request.type === "bot" ? 5 : 1));
  }

  silence() {
    this.say(this.scene.labels.silent);
  }

  hear({ note, wait }, request) {
    this.coach.wait(wait);
    if (wait) return; // the answer is still to come
    if (request.type === "clicks") {
      if (request.serial !== this.scene.serial || request.click !== this.clicks) return;
      if (request.deadEnd && !note) return this.changeMind(request.parts.at(-1));
    }
    if (request.type === "control") this.drawer.say(note);
    else this.say(note);
    if (this.wantedStop === request.stop) this.wantedStop = null;
    if (this.wantedStop != null) this.slide(this.wantedStop);
  }

  async upload(input) {
    const [file] = input.files;
    if (file?.size > LARGEST_UPLOAD) this.say(this.scene.labels.tooLarge);
    else if (file) this.send({ type: "upload", data: await base64Of(file) });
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
    if (this.scene.withdrawals.includes(part) && !candidates(this.scene.moves, [...this.chosen, part]).length) {
      return this.send({ type: "withdraw", part });
    }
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
    this.frame.dataset.sent = move.inPublic; // the page outlasts a hand-over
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
      part.classList.toggle("open", open.has(name) || this.scene.withdrawals.includes(name));
      part.classList.toggle("ready", ready.has(name) || (chosen.length > 0 && open.has(name)));
      part.classList.toggle("chosen", count > 0);
      part.setAttribute("aria-pressed", count > 0);
      part.setAttribute("aria-description", open.has(name) || count ? this.scene.labels.open : "");
      if (count) this.badge(part, count);
    }
    const offered = fitting.filter((move) => fitting.length <= (chosen.length ? 2 : FEW) || !move.lacks.length);
    const buttons = offered.map((move) => {
      const button = make("button", { textContent: move.label, onclick: () => this.play(move) });
      button.classList.toggle("primary", (chosen.length > 0 && !move.lacks.length) || offered.length === 1);
      button.dataset.move = move.text;
      return button;
    });
    if (chosen.length) {
      buttons.push(make("button", { className: "cancel", textContent: this.scene.labels.cancel, onclick: () => this.choose([]) }));
    }
    this.keepingFocus(() => this.find(".choices").replaceChildren(...buttons));
    this.find("[data-send=resume]").hidden = !this.scene.canResume || chosen.length > 0;
    this.frame.classList.toggle("choosing", chosen.length > 0);
  }

  badge(part, count) {
    const { x, y } = part.querySelector(":scope > .halo")?.getBBox() ?? part.getBBox();
    const sign = count > 1 ? shape("text", { y: 4.5 }, count) : shape("path", { d: "M-4.5 0l3 3.5 6-7" });
    part.append(shape("g", { class: "count", transform: `translate(${x + 4} ${y + 4})` }, shape("circle", { r: 10 }), sign));
  }

  // Drawing

  say(note) {
    this.note = note ?? "";
    this.hint("");
  }

  /** The line below the picture holds a refusal; failing that, what is under the pointer. */
  hint(text) {
    const line = this.find(".note");
    const passing = this.note || this.coach.waiting || text;
    line.textContent = passing || this.scene.warning || this.scene.comment;
    line.classList.toggle("refusal", Boolean(this.note || (!passing && this.scene.warning)));
    line.setAttribute("aria-live", this.note ? "assertive" : "off");
  }

  draw() {
    const before = this.scene;
    const scene = (this.scene = this.part("scene"));
    if (scene.viewer !== before?.viewer) {
      this.focusedPart = null; // these would tell what the last person clicked, or was advised
      this.find(".alert").textContent = "";
    }
    const { labels } = scene;
    this.frame.lang = scene.language;
    this.frame.dataset.serial = scene.serial;
    this.frame.classList.toggle("over", scene.over);
    if (!(before && scene.race?.sudden)) this.drawHeader(); // only the picture shows that a race has begun
    for (const button of this.root.querySelectorAll("[data-label]")) button.textContent = labels[button.dataset.label];
    this.keepingFocus(() => {
      this.drawPicture();
      this.drawControls();
      this.drawHandOver();
      this.coach.draw(scene);
      this.choose([]);
    });
    this.drawStrengths();
    this.drawer.draw();
    this.keepingFocus(() => this.race.draw(scene, !before));
    clearTimeout(this.botTimer);
    if (scene.botDelay !== null) this.botTimer = setTimeout(() => this.send({ type: "bot" }), scene.botDelay);
  }

  drawHeader() {
    const { status, story, news, moves, labels, race } = this.scene;
    this.find(".news").textContent = race ? "" : news;
    this.find(".status strong").textContent = status[0];
    this.find(".status span").textContent = status[1];
    this.find(".last").textContent = race ? "" : (story.at(-1)?.[1] ?? (moves.length ? labels[matchMedia("(hover: none)").matches ? "tap" : "keys"] : ""));
  }

  drawPicture() {
    const { labels, moves } = this.scene;
    showPicture(this.find(".picture"), this.scene);
    this.find(".picture svg")?.setAttribute("aria-description", labels.keys);
    const parts = this.parts;
    for (const part of parts) part.setAttribute("role", "button");
    const named = (name) => parts.find((part) => part.dataset.part === name);
    this.rove(named(this.focusedPart) ?? named(moves[0]?.parts[0]) ?? parts[0]);
    this.fit();
  }

  drawControls() {
    const { canUndo, canRedo, playing, labels, stop, stops, turn } = this.scene;
    this.find("[data-send=undo]").disabled = !canUndo;
    this.find("[data-send=redo]").disabled = !canRedo;
    Object.assign(this.find("[data-send=play]"), { hidden: playing === null, textContent: playing ? labels.pause : labels.play });
    const slider = this.find(".history input");
    slider.max = stops - 1;
    if (!slider.matches(":active")) slider.value = stop;
    slider.setAttribute("aria-label", labels.history);
    slider.setAttribute("aria-valuetext", turn);
    this.find(".history span").textContent = turn;
    this.find("[data-send=swap]").hidden = !this.scene.canSwap;
  }

  drawHandOver() {
    const { handOver } = this.scene;
    const [box, button] = [this.find(".hand-over"), this.find(".hand-over button")];
    if (handOver?.button !== button.textContent) {
      button.ariaDisabled = true;
      clearTimeout(this.settling);
      this.settling = setTimeout(() => (button.ariaDisabled = false), SETTLING);
    }
    box.hidden = !handOver;
    box.ariaLabel = box.firstChild.textContent = handOver?.text ?? "";
    button.textContent = handOver?.button ?? "";
  }

  drawStrengths() {
    const { strengths, labels } = this.scene;
    const select = this.find("footer select");
    select.hidden = !strengths;
    select.title = select.ariaLabel = labels.strength;
    if (JSON.stringify(strengths) === this.strengthsDrawn) return; // redrawing would close an open list
    this.strengthsDrawn = JSON.stringify(strengths);
    select.replaceChildren(...(strengths?.choices ?? []).map(([value, textContent]) => make("option", { value, textContent })));
    select.value = strengths?.chosen;
  }

  fit() {
    const narrow = fitPicture(this.frame);
    const [note, hints, header] = [".note", ".hints", "header"].map((selector) => this.find(selector));
    const isCrowded = narrow && !this.scene.guide; // then both lie over the heading
    if (isCrowded && note.parentNode !== header) header.append(note, hints);
    if (!isCrowded && note.parentNode === header) {
      this.find(".asking").prepend(note);
      this.find(".asking").after(hints);
    }
  }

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
    // The box, and never its button: the key that made the move may be pressed again.
    const cover = !focused.closest("footer") && this.find(":is(.hand-over, .gate):not([hidden])");
    const next = cover || this.find('[data-part][tabindex="0"]') || this.find(".choices button") || this.find(".tell");
    next.focus({ preventScroll: true });
  }

  press(event) {
    if (event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return; // Shift+Enter is no click
    const part = event.target.closest("[data-part]");
    const isClick = (event.key === "Enter" || event.key === " ") && !event.target.matches("[type=text]");
    if (isClick && (event.repeat || event.target.matches(".hand-over, .gate"))); // a held key is one press
    else if (event.key === "Escape" && this.chosen.length) this.choose([]);
    else if (part && isClick) this.click(part.dataset.part);
    else if (part && event.key in ARROWS) neighbour(this.parts, part, ARROWS[event.key])?.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  repeats(pressed, first) {
    const isSamePicture = pressed.closest(".picture") && first.scene === this.scene && !this.waiting;
    return isSamePicture || pressed.matches("[data-send=undo], [data-send=redo]") || super.repeats(pressed, first);
  }

  listen() {
    const picture = this.find(".picture");
    const partOf = (event) => event.target.closest("[data-part]");
    const describe = (event) => this.hint(partOf(event)?.getAttribute("aria-label"));
    this.frame.addEventListener("keydown", (event) => this.press(event));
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
      button.onclick = () => button.ariaDisabled === "true" || this.send({ type: button.dataset.send });
    }
    this.find(".history input").oninput = (event) => this.slide(event.target.valueAsNumber);
    this.find("footer select").onchange = (event) => this.send({ type: "strength", bot: event.target.value });
    this.find(".upload").onclick = () => this.find("[type=file]").click();
    this.find("[type=file]").onchange = (event) => this.upload(event.target);
  }
}
