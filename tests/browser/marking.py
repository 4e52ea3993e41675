"""Scripts that try the answer boxes of a page."""

# Types into each box and presses Check, in the page, because a round trip for each would be slow.
TRY = """async (trials) => {
  const said = [];
  for (const [id, text, , box = 0] of trials) {
    const form = document.getElementById(id).querySelectorAll("form")[box];
    form.querySelector("input").value = text;
    await form.onsubmit(new Event("submit"));
    said.push(form.querySelector("[role=status]").textContent);
  }
  return said;
}"""
# For each box, its answer with and without the unit, and each mistake that it knows.
TRIALS = """() => [...document.querySelectorAll("[data-marks]")].flatMap((answer) =>
  JSON.parse(answer.dataset.marks).flatMap(({ text, unit: [symbol, scale], bands: [, ...mistakes] }, box) => {
    const float = (text) => text.split("/").map(Number).reduce((top, bottom) => top / bottom);
    const id = answer.closest(".exercise").id;
    const typed = (value) => `${(float(value) / float(scale)).toPrecision(10)} ${symbol}`;
    return [
      [id, text, "Right.", box],
      [id, text.replace(/ [^×\\d]+$|%$/, ""), "Right.", box],
      ...mistakes.filter((band) => band[3]).map((band) => [id, typed(band[3]), "Not right.", box]),
    ];
  }))"""
