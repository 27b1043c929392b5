function render({ model, el }) {
  const code = Object.assign(document.createElement("pre"), { tabIndex: 0 });
  const button = Object.assign(document.createElement("button"), { className: "jupyter-button", ariaLive: "polite" });
  const show = () => {
    code.textContent = model.get("code");
    button.textContent = model.get("labels").copy;
  };
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = model.get("labels").copied;
    } catch {
      // A page served without HTTPS, as on a classroom's own network, has no clipboard.
      getSelection().selectAllChildren(code);
      button.textContent = model.get("labels").selected;
    }
  };
  el.classList.add("lab-snippet");
  el.append(code, button);
  show();
  model.on("change:code", show);
  return () => model.off("change:code", show);
}

export default { render };
