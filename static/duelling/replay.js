// Acts out a duel's table of beats. Position 0 is the salute, and the one after the last beat is the verdict.

const QUIET_BEAT = 420;
const TELLING_BEAT = 1500;
const ADVANCING = ["L", "S", "C", "K", "R", "F", "CL"];

class DuelReplay extends HTMLElement {
  connectedCallback() {
    const all = (selector) => [...this.querySelectorAll(selector)];
    this.beats = all("tbody tr").map((row) => ({
      words: row.dataset.words,
      moves: [...row.querySelectorAll("[data-action]")].map((cell) => cell.dataset),
    }));
    this.sides = all(".corner").map((corner, side) => ({
      meter: corner.querySelector("meter"),
      figure: corner.querySelector("b"),
      endurance: corner.querySelector("meter").value,
      fencer: all(".fencer")[side],
      wound: all(".wound")[side],
      doing: all(".doing")[side],
    }));
    this.slider = this.querySelector("input");
    this.button = this.querySelector("[data-play]");
    this.commentary = this.querySelector(".commentary");
    this.end = this.beats.length + 1;

    this.button.onclick = () => (this.timer ? this.pause() : this.play());
    this.slider.oninput = () => this.seek(this.slider.valueAsNumber);
    for (const step of all("[data-step]")) step.onclick = () => this.seek(this.at + Number(step.dataset.step));
    this.querySelector(".player").hidden = false;
    this.querySelector("details").open = false;
    this.show(0);
    if (!matchMedia("(prefers-reduced-motion)").matches) this.play();
  }

  disconnectedCallback() {
    this.pause();
  }

  play() {
    if (this.at === this.end) this.show(0);
    this.button.textContent = "Pause";
    this.commentary.ariaLive = "off";
    const telling = this.at === 0 || this.beats[this.at - 1].words;
    this.timer = setTimeout(() => {
      this.show(this.at + 1);
      this.at === this.end ? this.pause() : this.play();
    }, telling ? TELLING_BEAT : QUIET_BEAT);
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = null;
    this.commentary.ariaLive = "polite";
    this.button.textContent = this.at === this.end ? "Again" : "Play";
  }

  seek(at) {
    this.show(Math.max(0, Math.min(at, this.end)));
    this.pause();
  }

  show(at) {
    this.at = this.slider.value = at;
    const beat = this.beats[at - 1];
    const { opening, verdict } = this.commentary.dataset;
    this.commentary.textContent = beat ? beat.words || "They circle." : at ? verdict : opening;
    this.slider.ariaValueText = beat ? `Beat ${at} of ${this.beats.length}` : at ? "The end" : "The salute";
    this.classList.toggle("crowded", Boolean(beat?.moves.every(({ action }) => ADVANCING.includes(action))));
    this.sides.forEach((man, side) => {
      const move = beat?.moves[side];
      const endurance = this.beats[Math.min(at, this.beats.length) - 1]?.moves[side].endurance ?? man.endurance;
      man.meter.value = man.figure.textContent = endurance;
      man.wound.textContent = move?.lost > 0 ? `−${move.lost}` : "";
      man.doing.textContent = move?.name ?? "";
      Object.assign(man.fencer.dataset, { pose: this.pose(side), blade: this.blade(side), hurt: move?.lost > 0 });
    });
  }

  pose(side) {
    if (this.at === this.end) {
      if (this.sides[side].meter.value === 0) return "fallen";
      return { "": "X", [side]: "victor" }[this.dataset.winner] ?? "beaten";
    }
    const [now, next] = [this.at - 1, this.at].map((at) => this.beats[at]?.moves[side].action);
    return now === "X" && ["S", "C", "T"].includes(next) ? "raised" : (now ?? "X");
  }

  blade(side) {
    const past = this.beats.slice(0, this.at);
    const breaks = past.filter(({ moves }) => moves[1 - side].result === "broke").length;
    const thrown = this.beats.slice(0, Math.max(this.at - 1, 0)).some(({ moves }) => moves[side].action === "T");
    const useless = breaks > (this.sides[side].fencer.dataset.weapon === "dagger" ? 0 : 1);
    return thrown || useless ? "gone" : breaks ? "broken" : "whole";
  }
}

customElements.define("duel-replay", DuelReplay);
