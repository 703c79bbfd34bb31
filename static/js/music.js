// The big screen's music: a tiptoeing tune that is made as it plays. It is off until asked for.

const BEAT_SECONDS = 0.27;
// A hidden tab's timers run only once a second.
const AHEAD_SECONDS = 1.5;
const VOLUME = 0.5;
// In semitones from A. Each bar has its own bass note, and a phrase that is picked by chance.
const BASS = [0, 0, 5, 0, 8, 7, 0, 7];
const SCALE = [0, 3, 5, 7, 10, 12];
const PHRASES = ["0.1.3...", "3.2.1.0.", "..5.4.3.", "0.01.3..", "3..43.1.", "........"];
// A reveal has sounds of its own.
const HUSHED = ["last_chance", "verdict", "result"];

const button = document.querySelector("#music");

let audio;
let output;
let timer;
let beat;
let phrase;

function pluck(type, semitones, loudness, at) {
  const tone = new OscillatorNode(audio, { type, frequency: 110, detune: 100 * semitones });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setTargetAtTime(loudness, at, 0.005).setTargetAtTime(0, at + 0.05, 0.08);
  tone.connect(volume).connect(output);
  tone.start(at);
  tone.stop(at + 0.7);
}

function playAhead() {
  const now = audio.currentTime;
  beat = Math.max(beat, Math.ceil(now / BEAT_SECONDS));
  for (; beat * BEAT_SECONDS < now + AHEAD_SECONDS; beat++) {
    const place = beat % 8;
    // Every other beat is late, which makes it swing.
    const at = (beat + (place % 2) / 4) * BEAT_SECONDS;
    const root = BASS[Math.floor(beat / 8) % BASS.length];
    if (!place || !phrase) phrase = PHRASES[Math.floor(Math.random() * PHRASES.length)];
    if (place % 2 === 0) pluck("triangle", root - (place % 4 ? 5 : 0), 0.2, at);
    if (phrase[place] !== ".") pluck("sine", 24 + SCALE[phrase[place]], 0.1, at);
  }
}

function setVolume() {
  const isMuted = document.querySelector("[data-mute][aria-pressed=true]");
  const isHushed = HUSHED.includes(document.querySelector("[data-phase]").dataset.phase);
  output?.gain.setTargetAtTime(isMuted || isHushed ? 0 : VOLUME, audio.currentTime, 0.1);
}

button.addEventListener("click", () => {
  const isOn = button.getAttribute("aria-pressed") === "false";
  button.setAttribute("aria-pressed", isOn);
  if (isOn) {
    audio = new AudioContext();
    output = new GainNode(audio, { gain: 0 });
    output.connect(audio.destination);
    beat = 0;
    timer = setInterval(playAhead, 250);
  } else {
    clearInterval(timer);
    audio.close();
    output = undefined;
  }
});
// On the window, so that the mute button has changed by then.
addEventListener("click", setVolume);
document.addEventListener("revision", setVolume);
