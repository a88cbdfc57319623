// Joins the page's elements to the player.
import { Controls } from "./controls.js";
import { HEIGHT, Machine, WIDTH } from "./machine.js";
import { Player } from "./player.js";
import { Speaker } from "./speaker.js";

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} message */
function say(message) {
  element("status").textContent = message;
}

/**
 * Scales the canvas by a whole number of device pixels, unless that would waste much room.
 * @param {HTMLCanvasElement} canvas
 */
function fitScreen(canvas) {
  const room = element("screen");
  const fit = Math.min(room.clientWidth / WIDTH, room.clientHeight / HEIGHT) * devicePixelRatio;
  const scale = Math.floor(fit) > 0.8 * fit ? Math.floor(fit) : fit;
  canvas.style.width = `${(WIDTH * scale) / devicePixelRatio}px`;
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

class Page {
  /**
   * @param {Machine} machine
   * @param {Facts} facts
   */
  constructor(machine, facts) {
    this.machine = machine;
    this.facts = facts;
    this.player = new Player(machine, facts, say);
    this.offeredKey = "";
    this.controls = new Controls(machine.runtime, ["cross", "middle", "actions"].map(element));
    this.speaker = new Speaker();
    this.canvas = /** @type {HTMLCanvasElement} */ (element("picture"));
    this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
    this.paused = false;
    /** @type {number | null} */
    this.lastRefresh = null;
    this.bindButtons();
    this.bindWindow();
  }

  bindButtons() {
    const chooser = /** @type {HTMLInputElement} */ (element("chooser"));
    const actions = {
      pause: () => this.setPaused(!this.paused),
      sound: () => this.toggleSound(),
      full: toggleFullScreen,
      save: () => this.download(),
      watch: () => chooser.click(),
      switch: () => this.switchSave(),
      back: () => this.stopWatching(),
    };
    for (const [id, act] of Object.entries(actions)) {
      element(id).onclick = (event) => {
        // A mouse click gives up the focus, so that Enter and Space go to the game again.
        if (event.detail > 0) element(id).blur();
        act();
      };
    }
    element("full").hidden = !document.fullscreenEnabled;
    chooser.onchange = () => this.watch(chooser.files).then(() => (chooser.value = ""));
  }

  bindWindow() {
    for (const type of ["keydown", "pointerup"]) addEventListener(type, () => this.speaker.wake());
    const hotkeys = new Map([["KeyP", "pause"], ["KeyM", "sound"], ["KeyF", "full"]]);
    addEventListener("keydown", (event) => {
      const id = hotkeys.get(event.code);
      if (id && !event.repeat && !event.ctrlKey && !event.metaKey && !event.altKey) element(id).click();
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.watch(event.dataTransfer && event.dataTransfer.files);
    });
    // The game does not catch up on time that passed while the tab was hidden.
    document.addEventListener("visibilitychange", () => (this.lastRefresh = null));
    new ResizeObserver(() => fitScreen(this.canvas)).observe(element("screen"));
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.paused = paused;
    element("pause").textContent = paused ? "Resume" : "Pause";
    this.canvas.classList.toggle("paused", paused);
  }

  toggleSound() {
    this.speaker.muted = !this.speaker.muted;
    element("sound").textContent = this.speaker.muted ? "Unmute" : "Mute";
  }

  switchSave() {
    this.player.save.rotate();
    location.reload();
  }

  /** The button shows once this tab, or an earlier one, has kept a second save. */
  offerOtherSave() {
    const { save } = this.player;
    if (save.key === this.offeredKey) return;
    this.offeredKey = save.key;
    element("switch").hidden = save.otherKeys().length === 0;
  }

  download() {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([this.machine.ownMovie()], { type: "application/octet-stream" }));
    link.download = `${this.facts.title}.fm2`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }

  /** @param {FileList | null} files */
  async watch(files) {
    const file = files && files[0];
    if (!file) return;
    const limit = this.facts.mostMovieBytes;
    if (file.size > limit) return say(`${file.name}: is over the limit of ${limit >> 20} MiB.`);
    const contents = await file.arrayBuffer().catch((error) => say(`${file.name}: ${error.message}`));
    if (contents && this.player.watch(new Uint8Array(contents), file.name)) this.showWatching(true);
  }

  stopWatching() {
    this.player.stopWatching();
    this.showWatching(false);
  }

  /** @param {boolean} watching */
  showWatching(watching) {
    element("back").hidden = !watching;
    element("save").hidden = watching;
    this.setPaused(false);
  }

  /** @param {number} now In milliseconds. */
  refresh(now) {
    requestAnimationFrame((next) => this.refresh(next));
    const elapsed = this.lastRefresh === null || document.hidden ? 0 : Math.min(now - this.lastRefresh, 1000);
    this.lastRefresh = now;
    const frames = this.machine.runtime.frames_due(Math.round(elapsed * 1000));
    for (let frame = 0; frame < frames; ++frame) {
      // Taps made while nothing runs are dropped.
      const input = this.controls.take();
      if (!this.paused && this.player.step(input)) this.speaker.play(this.machine.samples());
    }
    this.offerOtherSave();
    if (frames > 0) this.context.putImageData(new ImageData(this.machine.pixels(), WIDTH, HEIGHT), 0, 0);
  }
}

async function start() {
  /** @type {Facts} */
  const facts = JSON.parse(String(element("facts").textContent));
  element("title").textContent = facts.title;
  const machine = await Machine.open(facts);
  say("");
  const page = new Page(machine, facts);
  requestAnimationFrame((now) => page.refresh(now));
}

start().catch((error) => say(`The game cannot start: ${error.message}.`));
