// Shows the HTML that Python writes, and reports each control that is changed or pressed, by its name.

const PATIENCE = 15000;

function isDark() {
  const { jpThemeLight, vscodeThemeKind } = document.body.dataset;
  if (jpThemeLight) return jpThemeLight === "false";
  if (vscodeThemeKind) return !vscodeThemeKind.includes("light");
  return matchMedia("(prefers-color-scheme: dark)").matches;
}

/** Make `shown` like `wanted` in place, so that the focus, and a click under way, stay where they are. */
function morph(shown, wanted) {
  const [old, fresh] = [[...shown.childNodes], [...wanted.childNodes]];
  old.slice(fresh.length).forEach((node) => node.remove());
  fresh.forEach((node, place) => {
    const twin = old[place];
    if (!twin) shown.append(node);
    else if (twin.nodeName !== node.nodeName || twin.name !== node.name) twin.replaceWith(node);
    else if (node.nodeType === Node.TEXT_NODE) twin.data === node.data || (twin.data = node.data);
    else update(twin, node);
  });
}

function update(twin, node) {
  const { value, checked } = node;
  for (const name of twin.getAttributeNames()) if (!node.hasAttribute(name)) twin.removeAttribute(name);
  for (const each of node.attributes) {
    if (twin.getAttribute(each.name) !== each.value) twin.setAttribute(each.name, each.value);
  }
  morph(twin, node);
  if (twin.matches("[type=checkbox], [type=radio]")) twin.checked = checked;
  else if (twin.matches("select, input:not(:focus)") && twin.value !== value) twin.value = value;
}

function offer(download, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function render({ model, el }) {
  const host = Object.assign(document.createElement("div"), { className: "gems-and-runes-form" });
  host.dataset.lmSuppressShortcuts = "true";
  const root = host.attachShadow({ mode: "open" });
  root.innerHTML = `<style></style><div class="form"><div></div><p class="note refusal" role="alert"></p></div>`;
  root.firstChild.textContent = model.get("_sheet");
  const form = root.lastChild;
  const [body, alarm] = form.children;
  const asked = new Set();
  let silence, atTop;

  const draw = () => {
    if (asked.size) return; // it would take back what was changed since it was written
    morph(body, Object.assign(document.createElement("template"), { innerHTML: model.get("page").html }).content);
  };
  const send = (request) => {
    const id = Math.random();
    asked.add(id);
    if (request.name) {
      form.ariaBusy = "true";
      silence ??= setTimeout(() => (alarm.textContent = model.get("page").silent), PATIENCE);
    }
    model.send({ ...request, id });
  };
  const hear = ({ id, download }) => {
    if (!asked.delete(id)) return; // meant for another view of this form
    if (download) offer(...download);
    if (asked.size) return;
    silence = clearTimeout(silence);
    [form.ariaBusy, alarm.textContent] = ["false", ""];
    const hadFocus = root.activeElement;
    draw();
    if (hadFocus && !hadFocus.isConnected) root.querySelector("button:enabled")?.focus({ preventScroll: true });
    // A form that has made way for something below it moves up, so that all of that can be seen.
    const wasAtTop = atTop;
    atTop = Boolean(root.querySelector("[data-top]"));
    if (atTop && !wasAtTop) host.scrollIntoView({ block: "start" });
  };
  const refresh = () => asked.size || send({});
  const theme = () => form.classList.toggle("dark", isDark());

  form.onchange = ({ target }) => {
    send({ name: target.name, value: target.type === "checkbox" ? target.checked : target.value });
  };
  form.onclick = ({ target, detail }) => {
    if (target.matches("button") && detail < 2) send({ name: target.name }); // a double click presses once
  };
  form.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.ctrlKey || event.repeat) return;
    // JupyterLab cancels what Enter would do.
    if (event.target.matches("[type=text]")) form.onchange(event);
    else if (event.target.matches("button")) send({ name: event.target.name });
    else return;
    event.preventDefault();
  };
  const themes = new MutationObserver(theme);
  themes.observe(document.body, { attributeFilter: ["data-jp-theme-light", "data-vscode-theme-kind"] });
  // Other notebooks add to what a form shows, so it asks again whenever a person comes back to it.
  const sight = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && refresh());
  sight.observe(host);
  host.onpointerenter = refresh;
  host.addEventListener("focusin", refresh);
  model.on("change:page", draw);
  model.on("msg:custom", hear);
  el.append(host);
  theme();
  draw();
  return () => {
    [themes, sight].forEach((observer) => observer.disconnect());
    clearTimeout(silence);
    model.off("change:page", draw);
    model.off("msg:custom", hear);
  };
}

export default { render };
