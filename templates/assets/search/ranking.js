// Finds and ranks sections. No pattern spans a space, so each is tried on the distinct words and not on the whole text.
roofbookSearch.find = (() => {
  const { words, patterns, pages = [] } = roofbookSearch; // dialog.js reports it if they are missing
  const SHOWN = 20;
  const ALIKE = 3; // results from one page, or under one heading: every device's page has the same ones
  const USUAL_LENGTH = 1000; // of a section, in characters

  const sections = pages.flatMap((page) => {
    const inPage = words.fold(page.title);
    return page.sections.map(([anchor, heading, text]) => {
      const title = heading || page.title;
      return { page, anchor, title, text, inPage, inTitle: words.fold(title), inText: words.fold(text) };
    });
  });
  const byTitle = Map.groupBy(sections, ({ inTitle }) => inTitle);
  const glossary = sections.filter(({ page }) => page.path === "glossary.html").map(({ title }) => words.of(title));
  const headings = [...byTitle.keys()].join("\n");
  const indexes = ["inTitle", "inPage", "inText"].map(indexOf);

  for (const [title, alike] of byTitle) {
    const spaced = ` ${words.of(title).join(" ")} `;
    // A routine heading, such as "Exercises" or "Sources", says nothing of what is under it.
    for (const section of alike) Object.assign(section, { spaced, routine: section.anchor && alike.length > ALIKE });
  }

  /** Each word of a field, with the place of its section for every time that it is used. */
  function indexOf(field) {
    const index = new Map();
    sections.forEach((section, place) => {
      for (const word of section[field].split(" ")) index.get(word)?.push(place) ?? index.set(word, [place]);
    });
    return [...index];
  }

  /** A lesson explains what a generated page only lists. */
  function standing(section) {
    if (section.page.generated) return section.anchor ? 0.3 : 0.6;
    return section.routine ? 0.4 : 1;
  }

  /** How often each section has the pattern. What it matches is added to `matched`. */
  function counted(index, { pattern, needle }, matched) {
    const counts = new Uint32Array(sections.length);
    for (const [word, places] of index) {
      for (const found of (word.includes(needle) && word.match(pattern)) || []) {
        matched.add(found);
        for (const place of places) counts[place]++;
      }
    }
    return counts;
  }

  /** Each section's score for a clause, as in BM25: rare words count more, and repeats ever less. */
  function scoresOf(clause, matched) {
    const [title, page, text] = indexes.map((index) => counted(index, clause, matched));
    const scores = new Float64Array(sections.length);
    let holders = 0;
    for (let place = 0; place < sections.length; place++) {
      if (!title[place] && !page[place] && !text[place]) continue;
      const repeats = text[place] / (text[place] + 0.6 + (0.6 * sections[place].text.length) / USUAL_LENGTH);
      scores[place] = repeats + (title[place] ? 1.5 : 0) + (page[place] ? 0.25 : 0);
      holders++;
    }
    return { scores, worth: holders && clause.boost * Math.log(1 + sections.length / holders), ...clause };
  }

  /** The words in their order count for more, and most of all as a title. */
  function weight(section, phrase) {
    if (section.routine) return 1;
    const heading = section.spaced;
    if (heading === ` ${phrase} `) return 12;
    if (heading.includes(` ${phrase} `)) return section.anchor ? 3 : 8;
    if (heading.includes(` ${phrase}`)) return 2.5;
    return phrase.includes(" ") && section.inText.includes(phrase) ? 2 : 1;
  }

  function scored(clauses, phrase) {
    const [hits, matched] = [[], new Set()];
    const tried = clauses.map((clause) => scoresOf(clause, matched));
    sections.forEach((section, place) => {
      let score = 0;
      for (const { scores, worth, required } of tried) {
        if (required && !scores[place]) return;
        score += scores[place] * worth;
      }
      if (score) hits.push({ section, matched, score: score * standing(section) * weight(section, phrase) });
    });
    return hits;
  }

  function best(hits) {
    const [shown, taken] = [[], new Map()];
    const take = (kind, room) => taken.set(kind, (taken.get(kind) ?? 0) + 1).get(kind) <= room;
    for (const { section, matched } of hits.sort((a, b) => b.score - a.score)) {
      if (take(section, 1) && take(section.page, ALIKE) && take(section.title, ALIKE)) shown.push({ ...section, matched });
      if (shown.length === SHOWN) break;
    }
    return shown;
  }

  /** "moe" as the glossary's "mixture of experts", and "kvcache" as a heading's "kv cache". */
  function spelledOut(word) {
    const term = glossary.find((term) => term.length > 2 && term.map(([initial]) => initial).join("") === word);
    const parted = headings.match(patterns.parted(word))?.find((found) => found !== word);
    return term ?? (parted ? words.of(parted) : word);
  }

  const telling = (typed) => (typed.some(words.telling) ? typed.filter(words.telling) : typed);

  return (text) => {
    const typed = words.of(text).slice(0, 10);
    if (!typed.length) return { hits: [], exact: true };
    const readings = new Set([typed.join(" "), typed.flatMap(spelledOut).join(" ")]);
    if (typed.length === 2 && headings.includes(typed.join(""))) readings.add(typed.join("")); // "flash attention"
    const hits = [...readings].flatMap((phrase) => scored(patterns.strict(telling(phrase.split(" "))), phrase));
    if (hits.length) return { hits: best(hits), exact: true };
    return { hits: best(scored(patterns.loose(telling(typed)), typed.join(" "))), exact: false };
  };
})();
