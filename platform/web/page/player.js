// Plays the game or a movie, saves the battery, and shows the console's status messages.
import { Save } from "./save.js";

export class Player {
  /**
   * @param {import("./machine.js").Machine} machine
   * @param {Facts} facts
   * @param {(message: string) => void} say
   */
  constructor(machine, facts, say) {
    this.machine = machine;
    this.say = say;
    this.save = new Save(machine, facts, say);
    this.watching = false;
    this.lastStatus = "";
    machine.powerOn(this.save.bytes);
  }

  /**
   * Returns false at the end of a movie, or once the console has stopped.
   * @param {number} input
   */
  step(input) {
    const played = this.machine.runtime.step(input);
    // A movie brings its own battery bytes, and must never touch the player's.
    if (!this.watching) this.save.keep();
    const status = this.machine.status();
    if (status && status !== this.lastStatus) this.say(status);
    this.lastStatus = status;
    return played;
  }

  /**
   * Returns whether the file is a movie that can be watched.
   * @param {Uint8Array} contents
   * @param {string} name
   */
  watch(contents, name) {
    const problem = this.machine.watch(contents);
    if (problem) {
      this.say(`${name}${problem}.`);
      return false;
    }
    this.watching = true;
    this.lastStatus = "";
    const caution = this.machine.runtime.is_own_movie() ? "" : " It was not recorded on this version of the game.";
    this.say(`Watching ${name}.${caution}`);
    return true;
  }

  stopWatching() {
    this.machine.runtime.stop_watching();
    this.watching = false;
    this.lastStatus = "";
    this.say("");
  }
}
