// The player's own run, which is recorded and keeps its battery, and any movie watched instead.
import { blankMovie } from "./movie.js";
import { Save } from "./save.js";

export class Player {
  /**
   * @param {import("./machine.js").Machine} machine
   * @param {Facts} facts
   * @param {(message: string) => void} say
   */
  constructor(machine, facts, say) {
    this.machine = machine;
    this.facts = facts;
    this.say = say;
    this.save = new Save(machine, facts, say);
    this.run = blankMovie(this.save.bytes, facts.rulesHash);
    /** @type {Movie | null} */
    this.watched = null;
    this.frame = 0;
    this.desync = 0;
    this.unchecked = 0;
    this.toldFault = "";
    machine.powerOn(this.run);
  }

  /**
   * Returns false at the end of a movie, or once the console has stopped.
   * @param {number} input
   */
  step(input) {
    if (this.hasStopped()) return false;
    const movie = this.watched;
    if (!movie) {
      // The input that causes a fault is recorded too, so that the movie repeats it.
      this.run.inputs.push(input);
      const hash = this.machine.step(input);
      if (this.hasStopped()) return false;
      this.run.sync.push(hash);
      this.save.keep();
      return true;
    }
    if (this.frame === movie.inputs.length) return false;
    const recorded = movie.sync[this.frame];
    const hash = this.machine.step(movie.inputs[this.frame++]);
    if (this.hasStopped()) return false;
    if (recorded === undefined) ++this.unchecked;
    if (!this.desync && recorded !== undefined && recorded !== hash) {
      this.desync = this.frame;
      this.say(this.verdict());
    }
    if (this.frame === movie.inputs.length) this.say(`The movie has ended. ${this.verdict()}`);
    return true;
  }

  /** Says so, the first time that it is true. */
  hasStopped() {
    const fault = this.machine.fault();
    if (fault && fault !== this.toldFault) this.say(`${fault[0].toUpperCase()}${fault.slice(1)}.`);
    this.toldFault = fault;
    return fault !== "";
  }

  verdict() {
    if (this.desync) return `It went out of sync at frame ${this.desync}.`;
    return this.unchecked === 0 ? "It stayed in sync." : `${this.unchecked} frames have no sync record to check.`;
  }

  /**
   * @param {Movie} movie
   * @param {string} name
   */
  watch(movie, name) {
    this.watched = movie;
    this.frame = this.desync = this.unchecked = 0;
    this.machine.powerOn(movie);
    const foreign = movie.rulesHash !== this.facts.rulesHash;
    this.say(`Watching ${name}.${foreign ? " It was not recorded on this version of the game." : ""}`);
  }

  /** The run so far is played again, which takes a blink. */
  resume() {
    this.watched = null;
    this.machine.powerOn(this.run);
    this.run.inputs.forEach((input, frame) => this.machine.step(input, frame < this.run.sync.length));
    this.toldFault = "";
    this.say("");
  }
}
