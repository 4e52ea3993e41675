// Builds the page's elements from terms. Strings become text nodes, so nobody's text is ever read as markup.
"use strict";
{
  const { worked, enliven } = roofbook;

  const termOf = new WeakMap(); // for each number that a script has put on the page

  function fill(node, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
      if (typeof value === "function") node[name] = value;
      else if (value !== false) node.setAttribute(name, value);
    }
    node.append(...present(children));
    return node;
  }

  /** Lists are flattened, and anything empty is left out. */
  const present = (children) => children.flat(Infinity).filter(Boolean);
  const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
  const svg = (tag, attributes = {}, ...children) =>
    fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

  function number(term, text = String(term)) {
    const span = html("span", { class: "value" }, text);
    termOf.set(span, term);
    return span;
  }

  /** The markup of `working` in components.html. */
  function line(term, label = "") {
    const [[name, ...symbols], numbers, result] = worked(term).map((pieces) => pieces.map(piece));
    const run = (pieces, kind = "run") => pieces.length && html("span", { class: kind }, pieces);
    const tail = html("span", { class: "tail" }, run(numbers), run(result, "run result"));
    return html(
      "p",
      {},
      label && html("span", { class: "working-label" }, `${label} `),
      html("span", { class: "side" }, name),
      html("span", { class: "runs" }, run(symbols), tail),
    );
  }

  const piece = ({ kind, text, term }) => (kind === "name" ? html("var", {}, text) : term ? number(term, text) : text);

  const working = (...lines) => html("div", { class: "working" }, lines);

  /** Replaces an element's contents, and makes the numbers in them traceable. */
  function redraw(parent, ...children) {
    parent.replaceChildren(...present(children));
    enliven(parent.querySelectorAll(".value"));
  }

  const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

  Object.assign(roofbook, { termOf, html, svg, number, line, working, redraw, capital });
}
