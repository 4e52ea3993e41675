// One search result as a link, with a snippet. It is made of text nodes, so no title is ever read as HTML.
roofbookSearch.hitLink = (() => {
  const { words } = roofbookSearch;
  const LENGTH = 170;
  const LEAD = 45;

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  const matches = (text, matched) =>
    [...text.matchAll(words.WORD)].filter(([word]) => words.withParts([words.fold(word)]).some((part) => matched.includes(part)));

  function* marked(text, matched) {
    let done = 0;
    for (const { 0: word, index } of matches(text, matched)) {
      yield text.slice(done, index);
      yield element("mark", {}, word);
      done = index + word.length;
    }
    yield text.slice(done);
  }

  // The first stretch that holds the most of the words, cut at spaces.
  function snippet(text, matched) {
    if (text.length < 1.4 * LENGTH) return text;
    const found = matches(text, matched).slice(0, 50);
    const variety = found.map(({ index }) => {
      const near = found.filter((other) => other.index >= index && other.index < index + LENGTH - LEAD);
      return new Set(near.map(([word]) => words.root(words.fold(word)))).size;
    });
    const at = found[variety.indexOf(Math.max(...variety))]?.index ?? 0;
    const start = at < 2 * LEAD ? 0 : text.lastIndexOf(" ", at - LEAD) + 1;
    const end = text.indexOf(" ", start + LENGTH);
    return (start ? "… " : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)} …`);
  }

  return ({ page, anchor, title, text, matched }, place) => {
    const path = page.path.split("/").map(encodeURIComponent).join("/");
    const href = document.documentElement.dataset.root + path + (anchor && `#${anchor}`);
    // When the heading is what matched, the opening says more than any cutting.
    const about = snippet(text, matches(title, matched).length ? [] : matched);
    return element(
      "a",
      { href, id: `page:hit-${place}`, role: "option", tabIndex: -1 },
      element("b", {}, ...marked(title, matched)),
      element("small", {}, anchor ? ` ${page.title}` : ""),
      element("span", {}, ...marked(about, matched)),
    );
  };
})();
