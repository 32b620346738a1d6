// Added to a copy of a report: works its controls, and replaces the page with what it saw.
addEventListener("load", () => {
  const find = selector => document.querySelector(selector);
  const all = selector => [...document.querySelectorAll(selector)];
  const seen = {
    headings: all("h2").map(heading => heading.textContent),
    links: all("nav a").map(link => find(link.getAttribute("href") + " h2").textContent),
    images: all("img").map(image => `${image.alt} ${image.naturalWidth}x${image.naturalHeight}`),
    rows: all("tr").map(row => [...row.cells].map(cell => cell.textContent.trim())),
    spans: all(".timeline title").map(title => title.textContent),
    commands: all("pre").map(block => block.textContent),
    readout: find(".readout")?.textContent,
  };
  const colour = (canvas, x, y) =>
    [...canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3)].join();
  const slide = (selector, value) => {
    find(selector).value = value;
    find(selector).dispatchEvent(new Event("input"));
  };
  const [wipe, zoom] = [find(".wipe"), find(".zoom")];
  if (wipe) {
    // The test game's wrong pixel is at 20,15.
    seen.wiped = [0, 1000].map(value => (slide(".slider", value), colour(wipe, 20, 15)));
    seen.zoomed = [2, 4].map(power => {
      slide(".power", power);
      const middle = Math.floor(zoom.height * 3 / 4);
      return [...Array(zoom.width).keys()].filter(x => colour(zoom, x, middle) === "255,127,64").length;
    });
    const box = wipe.getBoundingClientRect();
    wipe.dispatchEvent(new PointerEvent("pointermove", {
      clientX: box.left + box.width * 30.5 / wipe.width,
      clientY: box.top + box.height * 30.5 / wipe.height,
    }));
    seen.pointed = find(".readout").textContent;
  }
  document.body.textContent = "SEEN" + btoa(unescape(encodeURIComponent(JSON.stringify(seen))));
});
