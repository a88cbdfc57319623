// Stores the battery in the browser's localStorage, which every tab shares. As in the window, a
// game finds its own save among those of its title, and never writes over progress that another tab
// has saved.
import { fromBase64, toBase64 } from "./base64.js";

/**
 * Returns the bytes, or null if there is no text or it is not base64.
 * @param {string | null} text
 */
function decode(text) {
  try {
    return text === null ? null : fromBase64(text);
  } catch (error) {
    return null;
  }
}

/**
 * The names of a save's values have a key of their own, so that the save itself stays as release
 * 1.0.0 wrote it. They start with a copy of the save, which shows whether they still describe it.
 * @param {string} key
 */
const namesKey = (key) => `names(${key})`;

/** @param {string} key */
function readNames(key) {
  const [described, names] = (localStorage.getItem(namesKey(key)) || "").split(" ");
  return (names && described === localStorage.getItem(key) && decode(names)) || new Uint8Array();
}

/** @param {string} key */
const readSave = (key) => [key, namesKey(key)].map((each) => localStorage.getItem(each) || "");

/**
 * @param {string} key
 * @param {string[]} save
 */
function writeSave(key, [battery, names]) {
  localStorage.setItem(namesKey(key), names);
  localStorage.setItem(key, battery);
}

/** @param {string} stem */
function unusedKey(stem) {
  let key = stem;
  for (let number = 2; localStorage.getItem(key) !== null; ++number) key = `${stem}-${number}`;
  return key;
}

export class Save {
  /**
   * @param {import("./machine.js").Machine} machine
   * @param {Facts} facts
   * @param {(message: string) => void} say
   */
  constructor(machine, facts, say) {
    this.machine = machine;
    this.say = say;
    /** The game's own key, and the one that this tab writes to. They differ after a conflict. */
    this.mainKey = this.key = "";
    /** The battery as this tab last read or saved it. */
    this.bytes = new Uint8Array(facts.batteryBytes);
    this.toldOfFailure = false;
    if (facts.batteryBytes === 0) return;
    this.attempt(() => {
      this.mainKey = this.key = this.claim(facts.saveName);
      this.bytes = (this.readStored() || this).bytes;
    });
  }

  /** @param {string} firstStem */
  claim(firstStem) {
    for (let number = 1; ; ++number) {
      const stem = number === 1 ? firstStem : `${firstStem}.${number}`;
      const owners = decode(localStorage.getItem(`${stem}.owners`));
      const claimed = this.machine.claimSave(owners || new Uint8Array());
      if (!claimed) continue;
      if (!owners) {
        // A save with no list is from 1.0.0, and may have served several games. Each starts from it.
        const shared = localStorage.getItem(number === 1 ? `${stem}.sav` : `${firstStem}.shared`);
        if (shared !== null) localStorage.setItem(number === 1 ? `${stem}.shared` : `${stem}.sav`, shared);
      }
      localStorage.setItem(`${stem}.owners`, toBase64(claimed));
      return `${stem}.sav`;
    }
  }

  /** Returns the stored battery, or null. A damaged save is moved to another key. */
  readStored() {
    const text = localStorage.getItem(this.key);
    if (text === null) return null;
    const stored = decode(text);
    if (stored) return this.machine.restoreBattery(stored, readNames(this.key));
    localStorage.setItem(unusedKey(`${this.key}.damaged`), text);
    localStorage.removeItem(this.key);
    this.say("The stored save was damaged. It has been set aside, and a new one is begun.");
    return null;
  }

  /** Writes the battery if it has changed. */
  keep() {
    const now = this.machine.battery().slice();
    if (!this.key || toBase64(now) === toBase64(this.bytes)) return;
    this.attempt(() => {
      const stored = this.readStored();
      if (stored && !stored.whole) {
        writeSave(unusedKey(`${this.mainKey}.other`), readSave(this.key));
        this.say("The save held values that this version of the game has no place for. Switch save brings it back.");
      }
      const changed = stored && ![this.bytes, now].map(toBase64).includes(toBase64(stored.bytes));
      const merged = changed ? this.machine.mergeBattery(stored.bytes) : now;
      if (!merged) {
        this.key = unusedKey(`${this.mainKey}.other`);
        this.say("Another tab has saved this game too. Both saves are kept, and Switch save changes between them.");
      }
      const text = toBase64(merged || now);
      writeSave(this.key, [text, `${text} ${toBase64(this.machine.nameBattery(merged || now))}`]);
      this.bytes = now;
    });
  }

  /** Returns the keys of the extra saves that conflicts between tabs have left. */
  otherKeys() {
    if (!this.mainKey) return [];
    return Object.keys(localStorage).filter((key) => key.startsWith(`${this.mainKey}.other`)).sort();
  }

  /** Makes the first extra save the main one, and moves the main save to the end of the extras. */
  rotate() {
    const keys = [this.mainKey, ...this.otherKeys()];
    const saves = keys.map(readSave);
    keys.forEach((key, index) => writeSave(key, saves[(index + 1) % keys.length]));
    this.key = "";
  }

  /** @param {() => void} work */
  attempt(work) {
    try {
      work();
    } catch (error) {
      if (!this.toldOfFailure) this.say("This browser's storage is blocked or full, so progress is not saved.");
      this.toldOfFailure = true;
    }
  }
}
