// Fills a sheet from the shipped catalogue, as analysis/cases.py does. publish/live/widgets.py chose every default.
"use strict";
{
  const { ONE, Term, Sheet, Mistake, unlessUnknown, evaluate, readQuantity } = roofbook;

  const shipped = roofbook.shipped.catalogue;
  const parcel = roofbook.unpack(shipped.parcel);
  const byId = (entries) => new Map(entries.map((entry) => [entry.id, entry]));
  const byName = (entries) => entries.map((entry) => [entry.name, entry]);

  const BARE = "size"; // in the place of a model's id
  const [formats, devices, kernels, models] = [shipped.formats, shipped.devices, shipped.kernels, shipped.models].map(
    byId,
  );
  const formulas = new Map(byName(shipped.formulas.map(parcel.formula)));
  const defaults = parcel.terms(shipped.defaults);
  const unitsOf = (field) =>
    new Map(Object.entries(field.units).map(([word, at]) => [word, parcel.style(at).units[0]]));

  /** The term for what a reader typed into a field. */
  function chosen(field, text) {
    const units = unitsOf(field);
    let { value, style } = readQuantity(text, units);
    if (!style.units[0].symbol) style = { units: [units.get("")], places: field.whole ? 0 : style.places, digits: 0 };
    const [least, below] = [field.least, field.below].map((limit) => limit && parcel.expression(limit));
    if (field.whole && value.bottom !== 1n) throw new Mistake("it must be a whole number");
    if (value.order(least.value) < 0) throw new Mistake(`it must be at least ${least.text}`);
    if (below && value.order(below.value) >= 0) throw new Mistake(`it must be below ${below.text}`);
    return new Term({
      name: field.name,
      label: field.label,
      value,
      style,
      origin: { basis: "assumed", sources: [], note: field.about },
    });
  }

  /** The terms for those of the named fields that were filled in. */
  const choices = (state, names) =>
    byName(names.filter((name) => state[name]).map((name) => chosen(shipped.fields[name], state[name])));

  /** The state's kernel on a device, or with no device on the reader's own card. */
  function placed(state, device) {
    const kernel = kernels.get(state.kernel);
    const format = formats.get(state.format || (device?.usual ?? shipped.usual));
    // A kernel's parameters are its own, even where one has the name of a formula.
    const size = kernel.fields.map((field) => chosen(field, state[`${kernel.id}.${field.name}`] || field.initial));
    const work = new Sheet(
      new Map(byName(kernel.formulas.map(parcel.formula))),
      new Map(byName([...size, parcel.term(format.width)])),
    );
    const counts = ["flops", "bytes"].map((name) => work.get(name));
    for (const { name, label, value } of counts) {
      if (value === null || value.top < (name === "bytes" ? 1n : 0n))
        throw new Mistake(`at this size the kernel has no ${label} to count`);
    }
    const card = device
      ? parcel.terms({ ...device.givens, ...device.peaks[format.id] })
      : choices(state, ["peak", "bandwidth"]);
    return { format, sheet: new Sheet(formulas, new Map([...defaults, ...card, ...byName(counts)])) };
  }

  /** The state's model on its device: the sheet, the formats in use, and the notices. */
  function served(state) {
    const device = devices.get(state.device);
    const bare = state.model === BARE;
    const model = bare ? shipped.bare : models.get(state.model);
    const declared = state.weights ? null : model.declared;
    const weights = formats.get(state.weights || declared?.format || device.usual);
    const kv = formats.get(state.kv || device.usual);
    const compute = formats.get(state.compute || device.maths[weights.id]);
    const widths = { kv_width: kv.kv_width, weight_width: weights.weight_width };
    const givens = parcel.terms({
      ...widths,
      ...declared?.givens,
      ...model.givens,
      ...device.givens,
      ...device.peaks[compute.id],
    });
    const typed = choices(state, ["batch", "context", "chips", "reserve", ...(bare ? ["size", "kv_per_token"] : [])]);
    const sheet = new Sheet(formulas, new Map([...defaults, ...givens, ...typed]));
    return {
      sheet,
      device,
      formats: { weights, kv, compute },
      notices: [...(declared ?? model).notices, ...notices(sheet)],
    };
  }

  /** See analysis/notices.py. */
  function notices(sheet) {
    const holds = (verdict) =>
      unlessUnknown(
        () => evaluate(parcel.expression(verdict), (name) => sheet.get(name).known),
        () => false,
      );
    const filled = (_, name, noun) => {
      const term = sheet.get(name);
      if (noun === "reason") return term.reason;
      return noun ? `${term} ${noun}${term.value?.equals(ONE) ? "" : "s"}` : String(term);
    };
    const raised = shipped.notices.filter(({ when, unless }) => when.every(holds) && !unless.some(holds));
    return raised.map(({ text }) => text.replace(/\{(\w+):?([^}]*)\}/g, filled));
  }

  const { fields, lines, maxDevices } = shipped;
  roofbook.catalogue = { formats, devices, kernels, models, fields, lines, maxDevices };
  Object.assign(roofbook, { BARE, unitsOf, chosen, placed, served });
}
