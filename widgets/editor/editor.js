// Shows a deck and one card's form, and reports each edit. It knows no game: Python describes the controls.

const PATIENCE = 6000;

const LAYOUT = `
<div class="board editor">
  <header>
    <p class="status" aria-live="polite"><strong></strong> <span></span></p>
    <div class="tools">
      <button data-send="undo" data-label="undo"></button>
      <button data-send="reset" data-label="reset"></button>
      <button class="upload" data-label="upload"></button>
      <input type="file" accept=".csv,.tsv,.txt,.xlsx" hidden>
      <span class="joined" role="group">
        <span data-label="download"></span><button data-form="csv">CSV</button><button data-form="xlsx">xlsx</button>
      </span>
    </div>
    <button class="primary back" data-send="back" data-label="back"></button>
  </header>
  <p class="trouble" role="alert" tabindex="0" hidden></p>
  <div class="stage">
    <div class="deck">
      <div class="tabs"></div>
      <div class="shelf" role="listbox"></div>
    </div>
    <div class="desk">
      <div class="preview">
        <div class="large"></div>
        <div class="about">
          <p class="told" aria-live="polite"></p>
          <div class="tools">
            <button data-send="add" data-label="add"></button>
            <button data-send="remove" data-label="remove"></button>
            <button data-send="restore" data-label="restore"></button>
          </div>
        </div>
      </div>
      <div class="form"></div>
    </div>
  </div>
  <div class="next">
    <button class="primary" data-send="play" data-label="play"></button>
    <button class="measure" data-label="measure"></button>
    <select></select>
    <button data-send="stop" data-label="stop" hidden></button>
    <progress max="1" hidden></progress>
    <p class="note" role="status"></p>
  </div>
  <section class="measured" hidden><h2 data-label="measured"></h2><p class="stale" data-label="stale"></p><div><img></div></section>
  <section class="check"><h2 data-label="check"></h2><div class="charts"></div><div class="findings"></div></section>
</div>`;

/** An element. Strings among the children stay text; only `innerHTML`, which Python has escaped, is markup. */
function make(name, properties = {}, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

function isDark() {
  const { jpThemeLight, vscodeThemeKind } = document.body.dataset;
  const light = jpThemeLight ?? (vscodeThemeKind && String(vscodeThemeKind.includes("light")));
  return light ? light === "false" : matchMedia("(prefers-color-scheme: dark)").matches;
}

function iconButton({ label, icon }, onclick, title = label) {
  const button = make("button", { className: icon ? "icon" : "", title, ariaLabel: title, onclick });
  button[icon ? "innerHTML" : "textContent"] = icon || label;
  return button;
}

/** For each type of column: its elements, and how they show a value. */
const CONTROLS = {
  text(column, edit) {
    const input = make("input", { ariaLabel: column.label, spellcheck: false, oninput: () => edit(input.value) });
    return { parts: [input], show: (value) => input.value !== value && (input.value = value) };
  },

  number(column, edit, view) {
    const input = make("input", { type: "number", min: column.low, max: column.high, ariaLabel: column.label });
    input.oninput = () => input.validity.badInput || edit(input.value);
    const step = (sign, by, label) => {
      const onclick = () => edit((input.value = String(Math.min(column.high, Math.max(column.low, Math.round(+input.value) + by)))));
      return make("button", { onclick, tabIndex: -1, ariaLabel: label.replace("{name}", column.label) }, sign);
    };
    const { less, more } = view.labels;
    const stepper = make("div", { className: "stepper" }, step("−", -1, less), input, step("+", 1, more));
    const icon = column.icon ? [make("span", { className: "sign", title: column.label, innerHTML: column.icon })] : [];
    const show = (value) => {
      if (input.value !== value) input.value = value;
      stepper.classList.toggle("zero", !+value);
    };
    return { parts: [...icon, stepper], show };
  },

  pick(column, edit) {
    const buttons = column.options.map((option) => iconButton(option, () => edit(option.name)));
    const show = (value) => buttons.forEach((button, n) => (button.ariaPressed = column.options[n].name === value));
    return { parts: [make("div", { className: "picks", role: "group", ariaLabel: column.label }, ...buttons)], show };
  },

  list(column, edit) {
    const options = column.options.map(({ name, label }) => make("option", { value: name }, label));
    const select = make("select", { ariaLabel: column.label, onchange: () => edit(select.value) }, ...options);
    return { parts: [select], show: (value) => (select.value = value) };
  },

  flag(column, edit) {
    const box = make("input", { type: "checkbox", onchange: () => edit(box.checked ? "yes" : "no") });
    return { parts: [make("label", {}, box, column.label)], show: (value) => (box.checked = value === "yes") };
  },

  phrase(column, edit, view) {
    const words = CONTROLS.text(column, edit);
    const known = Object.fromEntries(column.rows.flatMap(([, row]) => row).map((option) => [option.name, option]));
    const compose = (change) => view.send({ type: "compose", column: column.name, ...change });
    const strip = make("div", { className: "strip", role: "group", ariaLabel: column.label });
    const palette = column.rows.map(([heading, row]) => {
      const buttons = row.map((option) => iconButton(option, () => compose({ add: option.name })));
      return make("div", { className: "picks", role: "group", ariaLabel: heading }, ...buttons);
    });
    const show = (value, scene) => {
      const focused = [...strip.children].indexOf(view.root.activeElement);
      const used = scene.icons[column.name].map((name, place) =>
        iconButton(known[name], () => compose({ drop: place }), view.labels.drop.replace("{name}", known[name].label)),
      );
      strip.replaceChildren(...(used.length ? used : [view.labels.empty]));
      if (focused >= 0) (used[focused] ?? used.at(-1) ?? palette[0].firstChild).focus();
      words.show(value);
    };
    return { parts: [strip, ...words.parts, ...palette], show };
  },
};

class EditorView {
  name = Math.random().toString(36).slice(2); // several views may share one model
  asked = 0;
  awaited = null; // the id of the last request, until it is answered

  constructor(model, host) {
    this.model = model;
    this.settings = model.get("settings");
    this.labels = this.settings.labels;
    this.root = host.attachShadow({ mode: "open" });
    this.root.innerHTML = LAYOUT;
    this.root.prepend(make("style", {}, model.get("_sheet")));
    this.frame = this.find(".editor");
    for (const part of this.root.querySelectorAll("[data-label]")) part.textContent = this.labels[part.dataset.label];
    this.listen();
  }

  find(selector) {
    return this.root.querySelector(selector);
  }

  // Talking to Python

  send(request, buffers = []) {
    this.awaited = `${this.name}-${++this.asked}`;
    this.frame.ariaBusy = true;
    this.complain("");
    clearTimeout(this.silence);
    this.silence = setTimeout(() => this.complain(this.labels.silent), PATIENCE);
    this.model.send({ ...request, id: this.awaited }, undefined, buffers);
  }

  hear = ({ id, note, file }, buffers) => {
    if (!id.startsWith(this.name)) return;
    if (note) {
      if (id === this.awaited) this.awaited = null;
      clearTimeout(this.silence);
      this.complain(note);
    }
    if (file) {
      const href = URL.createObjectURL(new Blob(buffers));
      make("a", { href, download: file }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60000);
    }
  };

  complain(text) {
    Object.assign(this.find(".trouble"), { textContent: text, hidden: !text });
  }

  // Drawing

  draw = () => {
    const scene = this.model.get("scene");
    if (scene.answered === this.awaited) {
      this.awaited = null;
      clearTimeout(this.silence);
      if (this.find(".trouble").textContent === this.labels.silent) this.complain("");
    }
    if (this.awaited) return; // an older answer must not undo what was typed since
    const switched = this.frame.classList.contains("playing") !== scene.playing;
    this.frame.ariaBusy = false;
    this.frame.classList.toggle("playing", scene.playing);
    if (switched && this.asked) this.find(scene.playing ? ".back" : "[data-send=play]").focus();
    this.find(".status strong").textContent = scene.title;
    this.find(".status span").textContent = scene.summary;
    this.find(".large").innerHTML = scene.picture;
    for (const step of ["undo", "reset", "restore"]) this.find(`[data-send=${step}]`).disabled = !scene.can[step];
    this.drawDeck(scene);
    this.drawForm(scene);
    this.drawCheck(scene);
    this.drawMeasurement();
  };

  drawDeck(scene) {
    const [tabs, shelf, faces] = [this.find(".tabs"), this.find(".shelf"), this.model.get("faces")];
    const [inTabs, onShelf] = [tabs, shelf].map((part) => part.contains(this.root.activeElement));
    const scrolled = shelf.scrollTop;
    tabs.hidden = scene.tabs.length < 2;
    tabs.replaceChildren(
      ...scene.tabs.map(({ label, first, open, changed }) =>
        make("button", { className: changed ? "touched" : "", ariaPressed: open, onclick: () => this.choose(first) }, label),
      ),
    );
    shelf.ariaLabel = scene.tabs.find((tab) => tab.open).label;
    shelf.replaceChildren(
      ...scene.shelf.map(({ place, name, told, standing }) => {
        const chosen = place === scene.chosen;
        const face = make("div", { innerHTML: chosen ? scene.picture : faces[place], ariaHidden: true });
        const badge = standing ? [make("mark", {}, this.labels[standing])] : [];
        const looks = { role: "option", ariaSelected: chosen, tabIndex: chosen ? 0 : -1, title: told };
        const card = make("div", { ...looks, onclick: () => this.choose(place) }, face, make("span", {}, name), ...badge);
        Object.assign(card.dataset, { place, name });
        return card;
      }),
    );
    const chosen = this.find("[aria-selected=true]");
    const bottom = chosen.offsetTop + chosen.offsetHeight + 6 - shelf.clientHeight;
    shelf.scrollTop = scene.chosen === this.shown ? scrolled : Math.min(Math.max(scrolled, bottom), chosen.offsetTop - 6);
    this.shown = scene.chosen;
    if (onShelf) chosen.focus({ preventScroll: true });
    if (inTabs) tabs.querySelector("[aria-pressed=true]").focus();
  }

  /** The controls are made again only for another kind of card, so that typing keeps its place. */
  buildForm(columns) {
    const [form, sections] = [this.find(".form"), {}];
    form.replaceChildren();
    this.controls = columns.map((column) => {
      const edit = (text) => this.send({ type: "edit", column: column.name, text });
      const control = CONTROLS[column.type](column, edit, this);
      const caption = (text) => make("span", { className: "caption" }, text);
      const field = make("div", { className: `field ${column.type}` }, ...control.parts);
      if (column.section) {
        sections[column.section] ??= form.appendChild(make("div", { className: "section" }, caption(column.section)));
        sections[column.section].append(field);
      } else {
        if (column.type !== "flag") field.prepend(caption(column.label));
        form.append(field);
      }
      return { ...control, field, name: column.name };
    });
  }

  drawForm(scene) {
    const columns = this.model.get("form");
    if (JSON.stringify(columns) !== this.built) this.buildForm(columns);
    this.built = JSON.stringify(columns);
    for (const { show, field, name } of this.controls) {
      show(scene.cells[name], scene);
      field.classList.toggle("moved", scene.moved.includes(name));
      field.classList.toggle("wrong", name in scene.faults);
    }
    const faults = Object.values(scene.faults).map((fault) => fault.split("\n")[0]);
    this.find(".told").textContent = faults.join("\n") || scene.told;
    this.find(".preview").classList.toggle("unfinished", faults.length > 0);
  }

  drawCheck({ charts, findings }) {
    const item = ({ text, place, warns }) => {
      const onclick = () => {
        this.find("[aria-selected=true]").focus();
        this.choose(place);
      };
      return make("li", { className: warns ? "warns" : "" }, place === null ? text : make("button", { onclick }, text));
    };
    this.find(".charts").innerHTML = charts.join("");
    this.find(".findings").replaceChildren(
      ...findings.map(([heading, found]) => make("div", {}, make("h3", {}, heading), make("ul", {}, ...found.map(item)))),
    );
  }

  drawMeasurement = () => {
    const { running = false, failed = false, status = "", progress = 0, chart, told } = this.model.get("measurement");
    const { can, stale } = this.model.get("scene");
    this.find(".measure").disabled = running || !can.measure;
    this.find("[data-send=stop]").hidden = !running;
    Object.assign(this.find("progress"), { hidden: !running, value: progress });
    Object.assign(this.find(".note"), { textContent: status, className: failed ? "note refusal" : "note" });
    this.find(".measured").hidden = !chart;
    this.find(".stale").hidden = !stale;
    if (chart && this.find("img").src !== chart) Object.assign(this.find("img"), { src: chart, alt: told });
  };

  theme = () => this.frame.classList.toggle("dark", isDark());

  // Listening

  choose(place) {
    this.send({ type: "choose", place });
  }

  /** Arrow keys move along the shelf. They count from the focus, which need not wait for Python. */
  walk(event) {
    const cards = [...this.find(".shelf").children];
    const across = cards.filter((card) => card.offsetTop === cards[0].offsetTop).length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    const next = cards[cards.indexOf(event.target) + step];
    next?.focus();
    next?.click();
  }

  listen() {
    const [file, sizes] = [this.find("[type=file]"), this.find(".next select")];
    for (const button of this.root.querySelectorAll("[data-send], [data-form]")) {
      const { send = "download", form } = button.dataset;
      button.onclick = () => this.send({ type: send, form });
    }
    this.find(".joined").ariaLabel = this.labels.download;
    sizes.ariaLabel = this.labels.games;
    sizes.append(...this.settings.sizes.map(([value, label]) => make("option", { value }, label)));
    sizes.value = this.settings.games;
    this.find(".measure").onclick = () => this.send({ type: "measure", games: +sizes.value });
    this.find(".shelf").onkeydown = (event) => this.walk(event);
    this.find(".upload").onclick = () => file.click();
    file.onchange = async () => {
      // One byte past the limit is enough for Python to refuse it.
      const start = await file.files[0]?.slice(0, this.settings.largest + 1).arrayBuffer();
      if (start) this.send({ type: "upload" }, [start]);
      file.value = "";
    };
  }
}

function render({ model, el }) {
  const host = make("div", { className: "gems-and-runes-editor" });
  host.dataset.lmSuppressShortcuts = "true"; // or JupyterLab would take keys such as "a" and "1" for itself
  el.append(host);
  const view = new EditorView(model, host);
  const themes = new MutationObserver(view.theme);
  const events = { "change:scene": view.draw, "change:measurement": view.drawMeasurement, "msg:custom": view.hear };
  view.theme();
  view.draw();
  themes.observe(document.body, { attributeFilter: ["data-jp-theme-light", "data-vscode-theme-kind"] });
  for (const [name, listener] of Object.entries(events)) model.on(name, listener);
  return () => {
    for (const [name, listener] of Object.entries(events)) model.off(name, listener);
    themes.disconnect();
    clearTimeout(view.silence);
  };
}

export default { render };
