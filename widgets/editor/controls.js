// The controls of one card's form.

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
      const grew = used.length > strip.children.length;
      strip.replaceChildren(...(used.length ? used : [view.labels.empty]));
      if (grew) strip.scrollLeft = strip.scrollWidth;
      if (focused >= 0) (used[focused] ?? used.at(-1) ?? palette[0].firstChild).focus();
      words.show(value);
    };
    return { parts: [strip, ...words.parts, ...palette], show };
  },
};
