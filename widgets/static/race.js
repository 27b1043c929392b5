// Times a race of reactions: a key and a button for each person, and a timer for each bot.
// Reactions are reported as they happen, so their order is the browser's and the kernel's delay cannot change it.

const FALSE_START = 1000; // a key pressed too soon is dead for this long, so that drumming on it does not pay
const PAUSE = [1000, 2500]; // between "Everyone is ready" and the start, so that whoever pressed it gains nothing

class Race {
  timers = [];
  deadUntil = new Map();

  constructor(view) {
    this.view = view;
    this.row = view.find(".keys");
    this.gate = view.find(".gate");
    this.gate.querySelector("button").onclick = () => view.keepingFocus(() => this.getSet());
    view.on(window, "keydown", this.press);
  }

  /** A race that not everybody was watching for waits behind a button. */
  draw(scene, isFirst) {
    const { race, keys, labels } = scene;
    if (JSON.stringify([keys, labels.race]) !== this.drawn) this.drawKeys(keys, labels);
    this.row.inert = scene.over;
    if (race?.name === this.race?.name) return;
    this.stop();
    this.race = race;
    if (race?.sudden && !isFirst) return this.start();
    this.gate.hidden = !race;
    this.gate.firstChild.textContent = labels.callBack;
    this.gate.lastChild.hidden = false;
  }

  getSet() {
    this.gate.firstChild.textContent = this.view.scene.labels.steady;
    this.gate.lastChild.hidden = true;
    this.view.send({ type: "ready", race: this.race.name });
    const pause = PAUSE[0] + Math.random() * (PAUSE[1] - PAUSE[0]);
    this.timers = [setTimeout(() => this.view.keepingFocus(() => this.start()), pause)];
  }

  drawKeys(keys, labels) {
    this.drawn = JSON.stringify([keys, labels.race]);
    this.keys = keys;
    const buttons = keys.map(({ seat, key, name }) => {
      const button = make("button", { onpointerdown: () => this.react(seat) });
      button.onclick = (event) => event.detail === 0 && this.react(seat); // by Enter or Space
      button.dataset.seat = seat;
      button.append(name, make("kbd", { textContent: key.toUpperCase(), hidden: !key }));
      return button;
    });
    this.row.replaceChildren(make("span", { textContent: labels.race }), ...buttons);
    this.row.hidden = !keys.length;
  }

  /** The clock starts with the frame that shows the picture. */
  start() {
    this.gate.hidden = true;
    this.frame = requestAnimationFrame(() => {
      this.began = performance.now();
      this.waiting = new Set(this.race.seats);
      this.view.frame.dataset.racing = "";
      this.view.find(".alert").textContent = this.view.scene.labels.go;
      this.timers = this.race.bots.map(({ seat, delay }) => setTimeout(() => this.react(seat), delay));
    });
  }

  stop() {
    cancelAnimationFrame(this.frame);
    this.timers.forEach(clearTimeout);
    this.waiting = null;
    delete this.view.frame.dataset.racing;
    this.view.find(".alert").textContent = "";
    for (const button of this.row.querySelectorAll(".reacted")) button.classList.remove("reacted");
  }

  react(seat) {
    const now = performance.now();
    const button = this.row.querySelector(`[data-seat="${seat}"]`);
    if (!this.waiting) {
      this.deadUntil.set(seat, now + FALSE_START);
      button?.animate([{ opacity: 0.25 }, { opacity: 0.25 }], FALSE_START);
      this.view.say(this.view.scene.labels.tooSoon);
    } else if (now >= (this.deadUntil.get(seat) ?? 0) && this.waiting.delete(seat)) {
      button?.classList.add("reacted");
      this.view.send({ type: "react", race: this.race.name, seat, seconds: (now - this.began) / 1000 });
    }
  }

  /** In a race the keys work wherever the focus is, unless someone is typing. */
  press = (event) => {
    const path = event.composedPath();
    const isTyping = path[0].isContentEditable || path[0].matches?.("textarea, input:not([type=range])");
    const racer = this.keys?.find(({ key }) => key && key === event.key?.toLowerCase());
    if (!racer || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.row.inert || (!this.race && !path.includes(this.view.frame))) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) this.react(racer.seat);
  };
}
