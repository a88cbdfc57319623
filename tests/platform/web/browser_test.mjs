// Plays exported pages in Chromium, and has the native `replay` judge what they record.
// The arguments are `sixty` and, for only a short check of a user's own game, that game's page.
/* eslint-env browser */
import assert from "assert/strict";
import { execFileSync } from "child_process";
import fs from "fs";
import os from "os";
import path from "path";
import { pathToFileURL } from "url";

import { Chromium, eventually, sleep } from "./chromium.mjs";

const [executable, ownPage] = process.argv.slice(2).map((argument) => path.resolve(argument));
const source = path.resolve(process.argv[1], "../../../..");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "sixty-"));
const downloads = path.join(folder, "downloads");
process.env.XDG_CACHE_HOME = path.join(path.dirname(executable), "test-cache");
const browser = new Chromium(folder);

const sixty = (...words) => execFileSync(executable, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
const text = (id) => browser.evaluate((wanted) => document.getElementById(wanted).textContent, id);
const statusMatches = (pattern) => eventually(async () => pattern.test(await text("status")));
const column = (game, movie, field) =>
  sixty("replay", game, movie, "--trace", field).trim().split("\n").slice(2).map((row) => row.split(",")[1]);

// The page's refreshes come from `refresh`, so that any display can be simulated.
function takeOverRefreshes() {
  let callback = null;
  let now = 0;
  window.requestAnimationFrame = (next) => (callback = next);
  window.refresh = (hertz, seconds) => {
    for (let count = 0; count < hertz * seconds; ++count) callback((now += 1000 / hertz));
  };
}
const refresh = (hertz, seconds) => browser.evaluate((...values) => window.refresh(...values), hertz, seconds);

async function open(page, prepare) {
  const tab = await browser.openTab();
  if (prepare) await browser.send("Page.addScriptToEvaluateOnNewDocument", { source: `(${prepare})()` });
  await browser.send("Page.navigate", { url: pathToFileURL(path.resolve(folder, page)).href });
  await eventually(() => browser.evaluate(() => (document.getElementById("status") || {}).textContent === ""));
  return () => browser.send("Target.closeTarget", { targetId: tab }, null);
}

async function download(game) {
  fs.rmSync(downloads, { recursive: true, force: true });
  fs.mkdirSync(downloads);
  await browser.evaluate(() => document.getElementById("save").click());
  const name = await eventually(() => fs.readdirSync(downloads).find((file) => file.endsWith(".fm2")));
  const movie = path.join(downloads, name);
  const result = JSON.parse(sixty("replay", game, movie, "--json"));
  assert.deepEqual([result.unchecked_frames, result.desync_frame], [0, null]);
  return { movie, frames: result.frames };
}

async function playsInRealTimeWithKeysAndSound() {
  const close = await open("platformer.html", () => {
    const start = AudioBufferSourceNode.prototype.start;
    window.loudest = 0;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
      start.call(this, when);
    };
  });
  await browser.key("keyDown", "Enter");
  await browser.key("keyUp", "Enter");
  await browser.key("keyDown", "ArrowRight");
  await eventually(async () => {
    await browser.key("keyDown", "KeyX");
    await sleep(500);
    await browser.key("keyUp", "KeyX");
    const { movie } = await download("platformer");
    const jumped = column("platformer", movie, "hero.flight").includes("rising");
    return jumped && Number(column("platformer", movie, "hero.x").pop()) > 100;
  });
  assert.ok((await browser.evaluate(() => window.loudest)) > 0.01);

  await browser.click("#full");
  await eventually(() => browser.evaluate(() => document.fullscreenElement !== null));
  await close();
}

async function runsAtSixtyOnAnyDisplayAndNotWhileHidden() {
  const close = await open("platformer.html", takeOverRefreshes);
  let before = 0;
  const framesSince = async () => {
    const added = (await download("platformer")).frames - before;
    before += added;
    return added;
  };
  for (const hertz of [30, 50, 60, 75, 144, 240]) {
    await refresh(hertz, 5);
    assert.ok(Math.abs((await framesSince()) - 300) <= 2, `at ${hertz} Hz`);
  }
  const first = browser.tab;
  const closeOther = await open("maze.html");
  browser.tab = first;
  await eventually(() => browser.evaluate(() => document.hidden));
  await refresh(60, 5);
  await closeOther();
  await browser.send("Page.bringToFront");
  assert.equal(await framesSince(), 0);
  await close();
}

async function drawsWhatTheNativeConsoleDraws() {
  const close = await open("platformer.html", takeOverRefreshes);
  await refresh(60, 15);
  const { movie } = await download("platformer");
  sixty("replay", "platformer", movie, "--screenshot", "native.png");
  const url = await browser.evaluate(() => document.getElementById("picture").toDataURL());
  fs.writeFileSync(path.join(folder, "page.png"), Buffer.from(url.split(",")[1], "base64"));
  execFileSync("compare", ["-metric", "AE", "native.png", "page.png", "null:"], { cwd: folder, stdio: "pipe" });
  await close();
}

async function takesTouchesAndGamepads() {
  const close = await open("sumo.html", takeOverRefreshes);
  const phone = { width: 390, height: 760, deviceScaleFactor: 3, mobile: true };
  await browser.send("Emulation.setDeviceMetricsOverride", phone);
  await browser.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 5 });
  await eventually(async () => (await browser.centreOf("#cross")).x > 0);
  const touchPoints = [await browser.centreOf('[data-bits="128"]'), await browser.centreOf('[data-bits="1"]')];
  await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await browser.evaluate(() => {
    const buttons = Array.from({ length: 17 }, (_, number) => ({ pressed: number === 2 }));
    navigator.getGamepads = () => [{ axes: [], buttons: [] }, null, { axes: [-1, 0], buttons }];
  });
  await refresh(60, 1);
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await refresh(60, 1);
  const { movie } = await download("sumo");
  const first = column("sumo", movie, "pads[0]");
  assert.deepEqual([first[30], first[90], column("sumo", movie, "pads[1]")[30]], ["129", "0", "66"]);
  await close();
}

async function keepsTheHighScoreExceptFromAMovie() {
  let close = await open("maze.html", takeOverRefreshes);
  await browser.key("keyDown", "Enter");
  await refresh(60, 8);
  const score = column("maze", (await download("maze")).movie, "high_score").pop();
  assert.ok(Number(score) > 0);
  await browser.drop(path.join(source, "tests/golden/maze/level-1/movie.fm2"));
  await statusMatches(/^Watching movie.fm2.$/);
  await refresh(30, 50);
  await statusMatches(/ended. It stayed in sync/);
  await browser.click("#back");
  await refresh(60, 1);
  assert.ok((await download("maze")).frames > 500);
  await close();

  close = await open("maze.html", takeOverRefreshes);
  await refresh(60, 1);
  assert.equal(column("maze", (await download("maze")).movie, "high_score")[0], score);
  await close();
}

const stored = (ending) =>
  browser.evaluate((wanted) => Object.entries(localStorage).filter(([key]) => key.endsWith(wanted)), ending);
const store = (key, value) => browser.evaluate((...entry) => localStorage.setItem(...entry), key, value);

// Writing to storage from outside the game is just what a second tab does.
async function keepsWhatAnotherTabSavedAndOutlivesADamagedSave() {
  const play = async (page, meanwhile) => {
    const close = await open(page, takeOverRefreshes);
    await meanwhile();
    await browser.key("keyDown", "Enter");
    await refresh(60, 8);
    return close;
  };
  const high = Buffer.from(Uint32Array.of(1e6).buffer).toString("base64");
  let close = await open("maze.html");
  const [[key]] = (await stored(".sav")).filter(([name]) => name.startsWith("sixty/maze"));
  await store(key, "AAAAAA==");
  await close();
  close = await play("maze.html", () => store(key, high));
  assert.deepEqual(await stored(key), [[key, high]]);

  // Another version of the game keeps the score after another field.
  const moved = Buffer.from(Uint32Array.of(0, 1e6).buffer).toString("base64");
  await store(key, "AAAAAA==");
  await close();
  close = await play("maze.html", async () => {
    await store(key, moved);
    const names = Buffer.from("spare\t0\t0\t\nhigh_score\t1000000\t0\t\n").toString("base64");
    await store(`names(${key})`, `${moved} ${names}`);
  });
  assert.deepEqual(await stored(key), [[key, high]]);

  await store(key, "not base64!");
  await browser.evaluate(() => location.reload());
  await statusMatches(/damaged/);
  await browser.key("keyDown", "Enter");
  await refresh(60, 8);
  assert.deepEqual(await stored(".damaged"), [[`${key}.damaged`, "not base64!"]]);
  assert.equal((await stored(key)).length, 1);
  await store(key, "AAAAAA==");
  await close();

  // The first release's rules cannot merge, so both saves are kept.
  const released = path.join(source, "tests/released/1.0.0/maze");
  const oldCart = fs.readdirSync(released).find((name) => name.endsWith(".cart"));
  sixty("export", "web", path.join(released, oldCart), "-o", "old.html");
  close = await play("old.html", () => store(key, high));
  assert.match(await text("status"), /Both saves are kept/);
  await browser.click("#switch");
  await eventually(async () => (await stored(".other"))[0][1] === high);
  await close();
}

async function readsMoviesAsPeopleSaveThem() {
  const close = await open("sumo.html", takeOverRefreshes);
  const clean = fs.readFileSync(path.join(source, "tests/golden/sumo/bout/movie.fm2"), "utf8");
  const cases = [
    ["windows.fm2", `\uFEFF${clean.replace(/\n/g, " \r\n")}\r\n`, /stayed in sync/],
    ["cut.fm2", `${clean}|0|R..`, /stayed in sync/],
    ["edited.fm2", clean.replace(/^\|0\|.{8}/m, "|0|RLDUTSBA"), /out of sync at frame 1\./],
    ["longer.fm2", `${clean}|0|||\n|0|||\n`, /ended. 2 frames have no sync record/],
    ["newer.fm2", "version 3\ncomment sixty-format 2\n", /newer Sixty/],
    ["short.fm2", "version 3\n|0|R|||\n", /^short.fm2: line 2: a pad has 1 columns/],
    ["level.fm2", "version 3\ncomment sixty-level 9\n", /^level.fm2: there is no level 9/],
    ["<b>.bk2", "PK\x03\x04", /^<b>.bk2: is a zip file/],
    ["binary.fm2", "version 3\nbinary 1\n|\0\x01\0\0\x01\0", /ended. 2 frames have no sync record/],
    ["four.fm2", "version 3\nfourscore 1\n|0|R.......|||||\n", /ended. 1 frames have no sync record/],
    ["hash.fm2", "version 3\ncomment sixty-sync 1 nonsense\n", /line 2: "nonsense" is not a valid RAM hash/],
  ];
  for (const [name, contents, verdict] of cases) {
    fs.writeFileSync(path.join(folder, name), contents);
    await browser.drop(path.join(folder, name));
    await eventually(async () => (await text("status")).includes(name));
    await refresh(30, 13);
    assert.match(await text("status"), verdict);
  }
  await close();
}

async function keepsATitleAsText() {
  const title = "</title></script><img src=x>&amp; {{facts}} <!--é";
  fs.cpSync(path.join(source, "roms/sumo"), path.join(folder, "odd"), { recursive: true });
  const manifest = path.join(folder, "odd/cart.toml");
  fs.writeFileSync(manifest, fs.readFileSync(manifest, "utf8").replace("Lily Sumo", title));
  sixty("export", "web", "odd", "-o", "odd.html");
  const close = await open("odd.html");
  assert.deepEqual(await browser.evaluate(() => [document.title, document.images.length]), [title, 0]);
  assert.equal(await text("title"), title);
  await close();
}

async function stopsAtAFaultOnTheSameFrameAsTheNativeConsole() {
  const faulty = path.join(source, "tests/games/faulty");
  sixty("export", "web", faulty, "-o", "faulty.html");
  const close = await open("faulty.html", takeOverRefreshes);
  await refresh(60, 1);
  await browser.key("keyDown", "KeyX");
  await refresh(60, 1);
  const said = await text("status");
  assert.match(said, /^The program stopped on frame \d+: update wrote to 0x00000000/);
  await assert.rejects(download(faulty), (error) => error.status === 1 && error.stderr.includes(said.slice(1, -1)));
  await close();
}

// The tutorial's brake is in this game's rules alone, so the bundled rules would go out of sync.
async function playsAUsersOwnRules() {
  await open(ownPage, takeOverRefreshes);
  for (const key of ["ArrowRight", "KeyZ"]) await browser.key("keyDown", key);
  await refresh(60, 1);
  assert.ok((await download("sumo")).frames > 50);
}

async function main() {
  await browser.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: downloads });
  if (ownPage) return playsAUsersOwnRules();
  for (const game of ["platformer", "maze", "sumo"]) sixty("export", "web", game, "-o", `${game}.html`);
  const [, promised] = /of under (\d+) kB/.exec(fs.readFileSync(path.join(source, "README.md"), "utf8"));
  assert.ok(fs.statSync(path.join(folder, "platformer.html")).size < 1000 * promised);
  for (const test of [
    playsInRealTimeWithKeysAndSound, runsAtSixtyOnAnyDisplayAndNotWhileHidden, drawsWhatTheNativeConsoleDraws,
    takesTouchesAndGamepads, keepsTheHighScoreExceptFromAMovie, keepsWhatAnotherTabSavedAndOutlivesADamagedSave,
    readsMoviesAsPeopleSaveThem, keepsATitleAsText,
    stopsAtAFaultOnTheSameFrameAsTheNativeConsole,
  ]) {
    await test();
    console.log(`ok ${test.name}`);
  }
  assert.deepEqual(browser.errors, []);
  assert.deepEqual(browser.requests.filter((url) => !/^(data:|blob:|file:.*\.html$)/.test(url)), []);
}

main().finally(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});
