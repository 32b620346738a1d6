// Added to a copy of a report: works it as a reviewer would, and replaces it with what it saw.
async function probe() {
  const find = (selector) => document.querySelector(selector);
  const every = (selector) => [...document.querySelectorAll(selector)];
  const press = (key) =>
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const wait = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
  const colours = (x, y) =>
    every(".current canvas").map((canvas) =>
      [...canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3)].join(),
    );
  const clock = () => find(".current .clock").value;
  const seen = {
    totals: find("#totals").textContent,
    headings: every(".change h2").map((heading) => heading.textContent),
    demos: every(".change li a").map((link) => link.textContent),
    hidden_at_first: find("#command").hidden,
    bar: colours(4, 24),
  };
  press("f");
  seen.flipped = colours(4, 24);
  press("f");

  // The slider starts on the last tick, so a step wraps round to the first.
  seen.stepped = [".", ".", ","].map((key) => {
    press(key);
    const row = [...Array(64).keys()].map((x) => colours(x, 24)[1]);
    return [clock(), row.filter((colour) => colour === "2,1,64").length];
  });
  const ticks = new Set();
  press("p");
  for (let look = 0; look < 10; look++, await wait(20)) ticks.add(clock());
  seen.played = ticks.size;
  press("p");
  const stopped = clock();
  await wait(500);
  seen.paused = clock() === stopped;

  press("j");
  press("w");
  const canvas = find(".current canvas");
  const box = canvas.getBoundingClientRect();
  const scale = Math.min(box.width / canvas.width, box.height / canvas.height);
  const place = { clientX: box.left + 20.5 * scale, clientY: box.top + 15.5 * scale };
  canvas.dispatchEvent(new PointerEvent("pointermove", place));
  seen.whole = [canvas.width, canvas.height];
  seen.pointed = find(".current .readout").value;

  press("/");
  press("x");
  seen.typed = every(":checked").length;
  document.activeElement.value = "PWNED";
  document.activeElement.dispatchEvent(new Event("input"));
  const shown = (selector) => every(selector).filter((row) => row.offsetHeight > 0).length;
  seen.filtered = [shown(".change"), find("#shown").textContent, shown(".demo")];
  press("Enter");

  navigator.clipboard.writeText = async (text) => (seen.copied = text);
  press("x");
  press("c");
  seen.command = find("#command").textContent;
  seen.selected = getSelection().toString();
  seen.coverage = find("#coverage").textContent;
  const link = every(".current li a").at(-1);
  link.click();
  seen.opened = find(link.getAttribute("href")).open;
  return seen;
}

addEventListener("load", async () => {
  const seen = await probe().catch((error) => error.stack);
  document.body.textContent = "SEEN" + btoa(unescape(encodeURIComponent(JSON.stringify(seen))));
});
