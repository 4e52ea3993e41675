// The edition switcher. The list of editions lives outside this one, so that a release need not touch it.
addEventListener("load", () => {
  const place = document.querySelector(".edition-switcher");
  const root = new URL(document.documentElement.dataset.root, location.href);
  const { edition, page } = place?.dataset ?? {};
  if (!edition || !root.pathname.endsWith(`/${edition}/`)) return; // this copy stands alone

  // A frame, because a page on disk may not fetch, and a missing script would be an error in the console.
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, title: "Editions" });
  frame.src = new URL(/^(devices|models)\//.test(page) ? "../editions.html" : "../switcher.html", root);
  addEventListener("message", ({ source, data }) => {
    if (!source || source !== frame.contentWindow || !data.editions) return;
    frame.remove();
    if (data.editions.length > 1 && data.editions.some(({ name }) => name === edition)) offer(data.editions);
  });
  document.body.append(frame);

  function address({ name, pages }) {
    return new URL(`../${name}/${pages.includes(page) ? page + location.hash : "index.html"}`, root);
  }

  function offer(editions) {
    const menu = document.createElement("select");
    menu.setAttribute("aria-label", "Edition");
    for (const { name } of editions) menu.add(new Option(name, name, name === edition, name === edition));
    menu.addEventListener("change", () => location.assign(address(editions[menu.selectedIndex])));
    addEventListener("pageshow", () => (menu.value = edition)); // after the Back button
    place.append(menu);

    const [newest] = editions;
    if (edition === newest.name || edition === "latest") return;
    const notice = Object.assign(document.createElement("p"), { className: "newer-edition" });
    const link = Object.assign(document.createElement("a"), { href: address(newest) });
    link.append(newest.pages.includes(page) ? `Read this page in ${newest.name}` : `Open ${newest.name}`);
    notice.append(`This is edition ${edition}, and there is a newer one. `, link, ".");
    document.querySelector("main").prepend(notice);
  }
});
