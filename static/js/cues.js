// Sound and vibration. Each is a nicety: where it is missing, play goes on.

const CUES = {
  turn: { notes: [587, 880], buzz: [60, 60, 60] },
  tick: { notes: [740], buzz: [] },
  time: { notes: [784, 659, 523], buzz: [250] },
  reveal: { notes: [392, 494, 587, 784], buzz: [40, 40, 120] },
  // Named for who won. Every phone plays the same, whichever side its player was on.
  civilians: { notes: [523, 659, 784, 1047, 784, 1047], buzz: [40, 40, 120] },
  imposters: { notes: [392, 370, 349, 330, 262, 196], buzz: [250] },
};
const NOTE_SECONDS = 0.12;
const DRUM_SECONDS = 0.055;
const MUTE_KEY = "imposter-muted";

let audio;
let muted = false;

// Browsers refuse sound and vibration, with a console error, before the first gesture.
const isSilent = () => muted || navigator.userActivation?.hasBeenActive === false;

export function cue(name) {
  if (isSilent()) return;
  const { notes, buzz } = CUES[name];
  navigator.vibrate?.(buzz);
  wakeAudio();
  if (!audio) return;
  for (const [beat, pitch] of notes.entries()) {
    sound(pitch, audio.currentTime + beat * NOTE_SECONDS);
  }
}

/** Noise that is struck again and again, and swells. */
export function drumroll(seconds) {
  if (isSilent()) return;
  wakeAudio();
  if (!audio) return;
  const { sampleRate } = audio;
  const buffer = audio.createBuffer(1, seconds * sampleRate, sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 1; i < samples.length; i++) {
    const stroke = 1 - ((i / sampleRate / DRUM_SECONDS) % 1);
    const swell = 0.03 + (0.12 * i) / samples.length;
    samples[i] = 0.8 * samples[i - 1] + (2 * Math.random() - 1) * stroke ** 3 * swell;
  }
  const roll = new AudioBufferSourceNode(audio, { buffer });
  roll.connect(audio.destination);
  roll.start();
}

function wakeAudio() {
  if (muted || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

function sound(frequency, at) {
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setTargetAtTime(0.15, at, 0.005).setTargetAtTime(0, at + 0.04, 0.06);
  tone.connect(volume).connect(audio.destination);
  tone.start(at);
  tone.stop(at + 0.5);
}

function showMute() {
  for (const button of document.querySelectorAll("[data-mute]")) {
    button.setAttribute("aria-pressed", muted);
  }
}

document.addEventListener("click", ({ target, isTrusted }) => {
  if (target.closest("[data-mute]")) {
    muted = !muted;
    // Closing cuts short whatever is playing.
    audio?.close();
    audio = undefined;
    showMute();
    try {
      localStorage.setItem(MUTE_KEY, muted);
    } catch {
      // Storage is blocked: the choice lasts for this page.
    }
  }
  // Safari starts audio only during a gesture, and cues arrive between them.
  if (isTrusted) wakeAudio();
});

try {
  muted = localStorage.getItem(MUTE_KEY) === "true";
} catch {
  // Storage is blocked: start with sound on.
}
showMute();
