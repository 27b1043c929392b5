// Shows what Measure found of one piece.

function reportTable([head, ...rows], clear) {
  const cells = (tag, texts) => texts.map((text) => make(tag, {}, text));
  const body = rows.map(([label, ...figures], n) =>
    make("tr", { className: clear[n] ? "clear" : "" }, make("th", { scope: "row" }, label), ...cells("td", figures)),
  );
  return make("table", {}, make("thead", {}, make("tr", {}, ...cells("th", head))), make("tbody", {}, ...body));
}

function pieceReport({ name, picture, sections }) {
  const section = ({ heading, text, before, warning, table, clear }) => [
    make("h3", {}, heading),
    make("p", {}, text),
    ...(before ? [make("small", {}, before)] : []),
    ...(warning ? [make("p", { className: "warning" }, warning)] : []),
    ...(table ? [reportTable(table, clear)] : []),
  ];
  const face = make("figure", {}, make("div", { innerHTML: picture, ariaHidden: true }), make("figcaption", {}, name));
  return make("article", { ariaLabel: name }, face, make("div", {}, ...sections.flatMap(section)));
}
