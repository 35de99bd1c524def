// The page's few sounds are made here, so there is nothing to download.

/** Notes in hertz, a tenth of a second apart. */
const TUNES = {
  discard: [190],
  call: [523, 659],
  riichi: [659, 880, 1175],
  win: [523, 659, 784, 1047],
};
const GAP = 0.1;

let audio: AudioContext | undefined;

export function sound(name: keyof typeof TUNES): void {
  // A browser keeps a page silent until it has been touched, and would then play all that was held back.
  if (document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  const length = name === "discard" ? 0.06 : 0.35;
  for (const [place, frequency] of TUNES[name].entries()) {
    const start = audio.currentTime + place * GAP;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
