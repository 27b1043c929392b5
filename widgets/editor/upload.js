// Sends a file of cards, and asks what its columns hold and its words mean when Python cannot tell.

const LEFT_OUT = "-";

class UploadView {
  constructor(editor) {
    this.editor = editor;
    const file = editor.find("[type=file]");
    editor.find(".upload").onclick = () => file.click();
    file.onchange = async () => {
      if (!file.files.length) return;
      // One byte past the limit is enough for Python to refuse it.
      this.data = await base64Of(file.files[0].slice(0, editor.settings.largest + 1));
      this.chosen = new Map();
      this.words = new Map();
      this.send();
      file.value = "";
    };
  }

  send = () => {
    const values = Object.fromEntries([...this.words].map(([column, said]) => [column, Object.fromEntries(said)]));
    this.editor.send({ type: "upload", columns: Object.fromEntries(this.chosen), values, data: this.data });
  };

  ask(question) {
    if (!question) return;
    const { labels } = this.editor;
    const field = (key, name, hint, offers, meaning, answers) => {
      const options = [["", labels.undecided], ...offers];
      const select = make("select", { ariaLabel: name }, ...options.map(([value, label]) => make("option", { value, disabled: !value }, label)));
      select.value = meaning ?? (answers.has(key) ? (answers.get(key) ?? LEFT_OUT) : "");
      select.onchange = () => answers.set(key, select.value === LEFT_OUT ? null : select.value);
      return make("label", {}, make("strong", { title: key }, key), make("small", {}, hint), select);
    };
    const meanings = [...question.meanings, [LEFT_OUT, labels.unused]];
    const column = ({ key, samples, meaning }) => field(key, key, samples.join(", "), meanings, meaning, this.chosen);
    const word = ({ column, label, text, meaning, offers }) => {
      if (!this.words.has(column)) this.words.set(column, new Map());
      return field(text, `${label}: ${text}`, label, [...offers, [LEFT_OUT, labels.skipped]], meaning, this.words.get(column));
    };
    const part = (title, fields) => (fields.length ? [make("strong", {}, title), make("div", {}, ...fields)] : []);
    const box = this.editor.find(".question");
    box.replaceChildren(
      ...part(labels.holds, question.columns.map(column)),
      ...part(labels.means, question.words.map(word)),
      make("button", { className: "primary", onclick: this.send }, labels.again),
    );
    box.hidden = false;
  }
}
