// The save in the browser's storage.
/* eslint-env browser */
import assert from "assert/strict";
import fs from "fs";
import path from "path";

import {
  browser, chromiumOnly, click, column, download, evaluate, open, refresh, reloading, sixty, source, statusMatches,
  takeOverRefreshes, text,
} from "./harness.mjs";

async function keepsTheHighScoreExceptFromAMovie() {
  let close = await open("maze.html", takeOverRefreshes);
  await browser.key("keyDown", "Enter");
  await refresh(60, 8);
  const score = column("maze", (await download("maze")).movie, "high_score").pop();
  assert.ok(Number(score) > 0);
  await browser.giveFile(path.join(source, "tests/golden/maze/level-1/movie.fm2"));
  await statusMatches(/^Watching movie.fm2.$/);
  await refresh(30, 50);
  await statusMatches(/ended. It stayed in sync/);
  await click("#back");
  await refresh(60, 1);
  assert.ok((await download("maze")).frames > 500);
  await close();

  close = await open("maze.html", takeOverRefreshes);
  await refresh(60, 1);
  assert.equal(column("maze", (await download("maze")).movie, "high_score")[0], score);
  await close();
}

const stored = (ending) =>
  evaluate((wanted) => Object.entries(localStorage).filter(([key]) => key.endsWith(wanted)), ending);
const store = (key, value) => evaluate((...entry) => localStorage.setItem(...entry), key, value);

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
  await reloading(() => browser.send("Page.reload"));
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
  await reloading(() => click("#switch"));
  assert.equal((await stored(".other"))[0][1], high);
  await close();
}

// Release 1.0.0 stored the bare battery under this one key.
async function opensTheFirstReleasesSave() {
  const close = await open("maze.html", takeOverRefreshes);
  const [[owners]] = (await stored(".owners")).filter(([name]) => name.startsWith("sixty/maze"));
  const key = owners.replace(".owners", ".sav");
  await evaluate(() => localStorage.clear());
  await store(key, Buffer.from(Uint32Array.of(4320).buffer).toString("base64"));
  await reloading(() => browser.send("Page.reload"));
  await refresh(60, 0.1);
  assert.equal(column("maze", (await download("maze")).movie, "high_score")[0], "4320");
  await close();
}

// A full battery whose fields have long names gives this much text. The module needs no browser.
async function encodesTheNamesOfALargeSave() {
  const code = fs.readFileSync(path.join(source, "platform/web/page/base64.js"), "base64");
  const { toBase64 } = await import(`data:text/javascript;base64,${code}`);
  const bytes = Uint8Array.from({ length: 200000 }, (_, index) => index);
  assert.equal(toBase64(bytes), Buffer.from(bytes).toString("base64"));
}

export const saveTests = [
  encodesTheNamesOfALargeSave,
  keepsTheHighScoreExceptFromAMovie, chromiumOnly(opensTheFirstReleasesSave),
  chromiumOnly(keepsWhatAnotherTabSavedAndOutlivesADamagedSave),
];
