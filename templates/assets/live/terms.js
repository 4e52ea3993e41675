// A term is a value that remembers where it came from: a source, or a formula and its inputs.
"use strict";
{
  const { Unknown, unlessUnknown, evaluate, show } = roofbook;

  const CHOSEN = { basis: "assumed", sources: [], note: "" };

  class Term {
    /** `value` is a Fraction, a verdict, or null with a `reason`. `inputs` maps the formula's names to terms. */
    constructor({ name, label, value, style, about = "", reason = "", formula = null, inputs, origin = CHOSEN }) {
      Object.assign(this, { name, label, value, style, about, reason, formula, inputs: inputs ?? new Map(), origin });
    }

    static of(formula, value, inputs, reason = "") {
      return new Term({
        name: formula.name,
        label: formula.label,
        style: formula.style,
        formula,
        value,
        inputs,
        reason,
      });
    }

    get known() {
      if (this.value === null) throw new Unknown(this.reason);
      return this.value;
    }

    toString() {
      if (this.value === null) return "n/a";
      return this.formula?.words ? this.formula.words[this.value ? 0 : 1] : show(this.value, this.style).text;
    }
  }

  /** The formula's term. It keeps only the inputs that it asked `termFor` for. */
  function apply(formula, termFor) {
    const inputs = new Map();
    const valueOf = (name) => inputs.set(name, termFor(name)).get(name).known;
    return unlessUnknown(
      () => Term.of(formula, evaluate(formula.expression, valueOf), inputs),
      (unknown) => Term.of(formula, null, inputs, unknown.reason),
    );
  }

  /** The terms and all that they are computed from, each once, inputs first. */
  function ancestry(terms, found = new Set()) {
    for (const term of terms) {
      if (!found.has(term)) ancestry(term.inputs.values(), found).add(term);
    }
    return found;
  }

  const steps = (terms) => [...ancestry(terms)].filter((term) => term.formula);
  const labelOf = (name) => name.replaceAll("_", " ");

  Object.assign(roofbook, { Term, apply, steps, labelOf });
}
