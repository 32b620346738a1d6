/* Run by page_test.sh, in an empty folder. What a page shows is checked against the native game. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Browser } from "../../../../tools/javascript/browser.mjs";

const { HEADLESS, BUILD, SOURCE } = process.env;
const BRITTLE = `${BUILD}/tests/brittle`;
const ROULETTE = `${SOURCE}/goldens/roulette-spin/0001`;
const PHONE = { width: 390, height: 780, ratio: 2, touch: true };

const browser = new Browser();
const tabs = [];

/** Gives what it printed. */
function run(status, program, args, options = {}) {
  const ended = spawnSync(program, args.map(String), { maxBuffer: 2 ** 26, ...options });
  assert.equal(
    ended.status,
    status,
    `${program} ${args.join(" ")}: ${ended.stdout}${ended.stderr}`,
  );
  return ended.stdout;
}

function record(name, lines, { status = 0, strays = "" } = {}) {
  writeFileSync("script.txt", lines.join("\n"));
  const env = { ...process.env, BRITTLE_STRAYS: strays };
  run(status, BRITTLE, ["record", "script.txt", "-o", name, "--timeout", status ? 1 : 10], { env });
}

async function open(page, hash = "", device = {}) {
  const tab = await browser.newTab(device);
  tabs.push(tab);
  await tab.open(page, hash);
  return tab;
}

function exportAndOpen(program, path, ...rest) {
  const page = `${path.split("/").at(-1)}.html`;
  if (!existsSync(page)) run(0, program, ["export", path, "-o", page]);
  return open(page, ...rest);
}

const shows = (tab, tick) => tab.until(`picture.dataset.tick == ${tick}`);
const isPlaying = (tab) => tab.evaluate(`document.body.matches(".playing")`);
const fieldsHave = (tab, text) =>
  tab.until(`fields.innerText.replace(/\\s+/g, " ").includes("${text}")`);

async function verdictOf(tab) {
  await tab.until("verdict.dataset.result");
  return tab.evaluate("verdict.dataset.result");
}

async function keysLeadTo(tab, ...steps) {
  for (const [key, tick] of steps) {
    await tab.key(key);
    await shows(tab, tick);
  }
}

async function takeOver(tab) {
  await tab.key("KeyT");
  await tab.until(`document.body.matches(".live")`);
}

async function ticksPass(tab) {
  for (let turn = 0; turn < 2; turn++) {
    const before = await tab.text("#live-time");
    await tab.until(async () => (await tab.text("#live-time")) !== before);
  }
}

/** Downloads the new demo by keyboard, and gives its log. */
async function keep(tab, name) {
  await tab.until("window.keep && dialog.open");
  await tab.key("Enter");
  await tab.until(() => existsSync(name));
  return String(run(0, "unzip", ["-p", name, "0001/inputs.txt"]));
}

const SCENARIOS = {
  async watching() {
    const { ticks, moments } = JSON.parse(run(0, HEADLESS, ["info", ROULETTE, "--json"]));
    const tab = await exportAndOpen(HEADLESS, ROULETTE, "#t=200", { width: 1280, height: 870 });
    await shows(tab, 200);
    assert.equal(await isPlaying(tab), false);
    const png = (await tab.evaluate("picture.toDataURL()")).split(",")[1];
    const colours = (input) => run(0, "convert", ["png:-", "-depth", "8", "rgb:-"], { input });
    const native = run(0, HEADLESS, ["shot", ROULETTE, "--tick", 200, "-o", "-"]);
    assert(colours(Buffer.from(png, "base64")).equals(colours(native)));
    assert.equal(await tab.evaluate("picture.clientWidth"), 1280);
    assert.equal(await verdictOf(tab), "ok");

    await keysLeadTo(tab, ["Period", 201], ["Comma", 200], ["Home", 0], ["ArrowRight", 300]);
    await keysLeadTo(tab, ["End", ticks - 1], ["ArrowLeft", ticks - 301], ["PageUp", 0]);
    const win = moments.find(({ name }) => /^roulette\.(win|loss)$/.test(name));
    await keysLeadTo(tab, ["End", ticks - 1], ["BracketLeft", win.tick]);
    await tab.key("KeyI");
    const bankAt = (tick) =>
      JSON.parse(run(0, HEADLESS, ["state", ROULETTE, "--tick", tick])).wallet.bank;
    await fieldsHave(tab, `bank ${bankAt(win.tick - 1)} ${bankAt(win.tick)} `);
    await tab.key("Escape");
    await tab.click("#timeline", 0.25);
    await tab.until(`Math.abs(picture.dataset.tick - ${ticks / 4}) < 3`);
    await tab.click(`#marks [data-tick="${win.tick}"]`, 0.9);
    await shows(tab, win.tick);
    await tab.hover("#timeline", 0.5);
    await tab.until("preview.offsetWidth > 0");

    await tab.evaluate(`location.hash = "t=50"`);
    await shows(tab, 50);
    await tab.key("Space");
    await tab.until("picture.dataset.tick > 60");
    for (let times = 0; times < 4; times++) await tab.key("ArrowUp");
    await shows(tab, ticks - 1);
    await tab.until(async () => !(await isPlaying(tab)));
    await keysLeadTo(tab, ["KeyR", 0]);
  },

  async takingOver() {
    const tab = await exportAndOpen(HEADLESS, ROULETTE, "#t=5");
    await takeOver(tab);
    await tab.click("#picture", 301.5 / 640, 212.5 / 360);
    await tab.key("Space");
    await ticksPass(tab);
    await tab.key("F9");
    const log = await keep(tab, "nightowl-from-5.zip");
    assert.match(log, /point 30[01] 21[12]\n\d+ press pointer\n[^]*press confirm/);
    run(0, HEADLESS, ["verify", "nightowl-from-5.zip"]);
    const assets = (text) => JSON.parse(text).assets;
    assert.deepEqual(
      assets(run(0, "unzip", ["-p", "nightowl-from-5.zip", "0001/demo.json"])),
      assets(readFileSync(`${ROULETTE}/demo.json`)),
    );
    await tab.click("#watch");
    await tab.until(`subtitle.innerText.includes("from-5")`);
    assert.equal(await verdictOf(tab), "ok");
  },

  async aController() {
    record("held", ["2 press pointer", "50 end"]);
    const tab = await exportAndOpen(BRITTLE, "held", "#t=9");
    await tab.evaluate(`pad = { buttons: [], axes: [] }, navigator.getGamepads = () => [null, pad],
      dispatchEvent(new Event("gamepadconnected")), pad.buttons[5] = { value: 1 }`);
    await shows(tab, 10);
    await takeOver(tab);
    await tab.evaluate("pad = { buttons: [{ value: 1 }], axes: [0, 0, -0.5, 0] }");
    await ticksPass(tab);
    await tab.key("KeyS");
    await ticksPass(tab);
    await tab.key("F9");
    const log = await keep(tab, "brittle-from-10.zip");
    assert.match(log, /\n11 release pointer\n[^]*press score\n\d+ axis lean -16384/);
    assert.match(String(run(0, BRITTLE, ["verify", "brittle-from-10.zip"])), /^ok .*0002/m);
  },

  async onAPhoneInRussian() {
    const tab = await exportAndOpen(HEADLESS, ROULETTE, "#t=350", { ...PHONE, language: "ru" });
    await tab.tap("[data-do=stepOn]");
    await shows(tab, 351);
    await tab.tap("[data-do=skipBack]");
    await shows(tab, 51);
    await tab.tap("#timeline", 0.5);
    await tab.until("picture.dataset.tick != 51");
    await tab.tap("#picture");
    await tab.until(() => isPlaying(tab));
    assert.equal(await verdictOf(tab), "ok");
    await tab.tap("[data-do=menu]");
    await tab.until("dialog.open");
    assert.match(await tab.text("#moments"), /рулетка/i);
    const words = (await tab.text("body")).replace(/Night Owl|In English|F1/g, "");
    assert.doesNotMatch(words, /[a-z]{2}/i);
    assert.equal(await tab.evaluate("innerWidth"), PHONE.width);
  },

  async theViewersOtherKeys() {
    record("scores", ["20 tap score", "40 tap score", "90 end"]);
    const tab = await exportAndOpen(BRITTLE, "scores", "#t=0");
    assert.equal(await verdictOf(tab), "ok");
    await tab.key("KeyO");
    assert.deepEqual((await tab.text("#moments")).match(/[a-z].*/g), ["scored 1", "scored 2"]);
    await keysLeadTo(tab, ["KeyC", 0], ["BracketRight", 20]);
    assert.equal(await tab.text("#held"), "score");
    await keysLeadTo(tab, ["KeyI", 20], ["KeyI", 20]);
    await fieldsHave(tab, "score 0 1");
    const red = `picture.getContext("2d").getImageData(0, 0, 1, 1).data[0]`;
    await tab.key("KeyV");
    await tab.until(`${red} === 0xff`);
    await tab.key("KeyV");
    await tab.until(`${red} === 0x20`);

    await tab.evaluate(`loudest = 0, AudioBufferSourceNode.prototype.start = function () {
      loudest = Math.max(loudest, ...this.buffer.getChannelData(0));
    }`);
    await keysLeadTo(tab, ["KeyL", 20], ["BracketRight", 40], ["KeyL", 40]);
    await tab.key("Space");
    await tab.until("picture.dataset.tick < 40");
    await tab.until("loudest > 0.2 && loudest <= 0.5"); // a note at half volume peaks at a quarter
    await tab.key("Space");

    await keysLeadTo(tab, ["Home", 0], ["BracketRight", 20], ["KeyE", 20], ["BracketRight", 40]);
    await tab.key("KeyE");
    await tab.until(() => existsSync("brittle-20-40.html"));
    run(0, BRITTLE, ["export", "scores", "--from", 20, "--to", 40, "-o", "native.html"]);
    for (const page of ["brittle-20-40.html", "native.html"]) {
      const clip = await open(page);
      await clip.until(`document.body.matches(".ended")`);
      await keysLeadTo(clip, ["Home", 20], ["End", 40]);
      assert.equal(await verdictOf(clip), "ok");
    }
  },

  async textStaysText() {
    const markup = `</script><img src=x onerror="window.hit = 1"><b>$&`;
    record("named", ["9 end"]);
    const notes = {
      name: markup,
      note: `n${markup}`,
      bookmarks: [4, 99],
    };
    writeFileSync("named/0001/notes.json", JSON.stringify(notes));
    writeFileSync("named/0001/description.txt", `d${markup}`);
    writeFileSync("named/0001/version.txt", `v${markup}\n`);
    const tab = await exportAndOpen(BRITTLE, "named", "#t=0");
    assert.equal(await verdictOf(tab), "ok");
    assert.equal(await tab.text("h1"), markup);
    await keysLeadTo(tab, ["KeyO", 0], ["BracketRight", 4]);
    // B takes the demo's own bookmark away, and puts one on the next tick.
    await keysLeadTo(
      tab,
      ["KeyB", 4],
      ["Period", 5],
      ["KeyB", 5],
      ["Home", 0],
      ["BracketRight", 5],
    );
    await tab.click("#verdict");
    const text = await tab.text("body");
    for (const shown of [`n${markup}`, `d${markup}`, `v${markup}`, "Brittle <b>&amp;</b>"]) {
      assert(text.includes(shown), shown);
    }
    assert.equal(await tab.evaluate("document.images.length + (window.hit ?? 0)"), 0);
  },

  async droppingFiles() {
    record("first", ["9 end"]);
    record("strays", ["700 end"], { strays: "state" });
    run(0, BRITTLE, ["pack", "strays", "-o", "strays.zip"]);
    writeFileSync("cut.zip", readFileSync("strays.zip").subarray(0, 900));
    const tab = await exportAndOpen(BRITTLE, "first", "#t=3");
    await tab.drop("cut.zip");
    await tab.until("dialog.open");
    assert.match(await tab.text("dialog"), /cut\.zip: it is not a zip, or it is cut short/);
    await keysLeadTo(tab, ["Escape", 3], ["Period", 4]);

    await tab.drop("strays.zip");
    await tab.until(`verdict.dataset.result === "diverged"`);
    await tab.until(`document.querySelector("#marks .diverged")?.dataset.tick == 100`);
    await keysLeadTo(tab, ["End", 700], ["KeyI", 700]);
    await fieldsHave(tab, "score 0"); // this build's, and not the keyframe's
    assert.match(await tab.text("#warning"), /since tick 100/);
    await tab.key("KeyA");
    await fieldsHave(tab, "score 501");

    writeFileSync("first/0001/hashes.bin", "RPHS");
    run(0, "zip", ["-qr", "damaged.zip", "first"]);
    await tab.drop("damaged.zip");
    await tab.until(`verdict.dataset.result === "damaged"`);
    assert.match(await tab.text("#notice"), /damaged\.zip\/first\/0001\/hashes\.bin: /);
  },

  async aDamagedPage() {
    record("whole", ["9 end"]);
    run(0, BRITTLE, ["export", "whole", "-o", "whole.html"]);
    const text = readFileSync("whole.html", "utf16le");
    for (const id of ["player", "worker", "module", "demos"]) {
      const cut = text.replace(new RegExp(`(id="${id}"[^>]*>)[^<]{9}`, "u"), "$1");
      writeFileSync(`${id}.html`, cut, "utf16le");
      const tab = await browser.newTab();
      tabs.push(tab);
      await tab.navigate(`${id}.html`);
      await tab.until("window.notice?.hidden === false");
      assert.match(await tab.text("#notice"), /The page is damaged[^]*a file in it is damaged/);
      assert.equal(await tab.text("#verdict"), "Not checked");
    }
  },

  async causesInRussian() {
    record("fails", ["30 tap abort", "60 end"], { status: 5 });
    const tab = await exportAndOpen(BRITTLE, "fails", "", { language: "ru" });
    await tab.until(async () => /такт 30 .*: игра /.test(await tab.text("#notice")));
    record("parts", ["200 end"], { strays: "state" });
    run(0, BRITTLE, ["pack", "parts", "-o", "parts.zip"]);
    await tab.drop("parts.zip");
    await tab.until(`verdict.dataset.result === "diverged"`);
    await tab.click("#verdict");
    await tab.until(async () => /с такта 100 [^]*ожидалось/.test(await tab.text("dialog")));
  },

  async aCrashAndAHang() {
    for (const [control, words] of [
      ["hang", /tick 30 .*the game hung/],
      ["abort", /tick 30 .*the game crashed/],
    ]) {
      record(control, [`30 tap ${control}`, "60 end"], { status: 5 });
      const tab = await exportAndOpen(BRITTLE, control);
      await tab.until("!notice.hidden");
      assert.match(await tab.text("#notice"), words);
      await keysLeadTo(tab, ["Comma", 29]);
      await tab.until("notice.hidden");

      await takeOver(tab);
      await tab.key(`Key${control[0].toUpperCase()}`);
      await tab.until("window.keep");
      assert.match(await tab.text("dialog"), /the game (hung|crashed)/);
      assert.match(await keep(tab, "brittle-from-29.zip"), new RegExp(`press ${control}`));
      run(0, "mv", ["brittle-from-29.zip", `${control}.zip`]);
      run(5, BRITTLE, ["verify", `${control}.zip`, "--timeout", 1]);

      await tab.key("Escape");
      assert.equal(await verdictOf(tab), "crashed");
      await tab.click("#verdict");
      assert.match(await tab.text("dialog"), words);
    }
  },
};

const chosen = process.argv.slice(2);
for (const name of chosen.length > 0 ? chosen : Object.keys(SCENARIOS)) {
  try {
    await SCENARIOS[name]();
    for (const { errors, requests } of tabs) {
      assert.deepEqual(errors, []);
      assert.equal(requests.filter((url) => !/^(blob|data):/.test(url)).length, 1);
    }
    console.log(`ok: ${name}`);
  } catch (error) {
    console.log(`FAILED: ${name}:`, error);
    process.exitCode = 1;
  }
  await Promise.all(tabs.splice(0).map((tab) => tab.close()));
}
await browser.close();
