import { type Cue, CUES, type Note } from './cues.ts';

const VOLUME = 0.25;
/** A narrow band of noise is much quieter than a tone. */
const NOISE_GAIN = 3;
/** A cue that comes again sooner is dropped, so that a crowd makes no din. */
const REPEAT_MS = 250;

let on = $state(false);
/** Exists only while the sound is on. It is not reactive, so an effect that plays a cue does not depend on it. */
let context: AudioContext | undefined;
const playedAt = new Map<Cue, number>();

function noiseAround(audio: AudioContext, { hertz, length }: Note) {
  const buffer = audio.createBuffer(1, Math.ceil(length * audio.sampleRate), audio.sampleRate);
  buffer.getChannelData(0).forEach((_, index, samples) => (samples[index] = 2 * Math.random() - 1));
  const source = new AudioBufferSourceNode(audio, { buffer });
  return [
    source,
    source.connect(new BiquadFilterNode(audio, { type: 'bandpass', frequency: hertz })),
  ] as const;
}

function toneOf(audio: AudioContext, { hertz }: Note) {
  const source = new OscillatorNode(audio, { type: 'triangle', frequency: hertz });
  return [source, source] as const;
}

function playNote(audio: AudioContext, note: Note, delay: number): void {
  const start = audio.currentTime + delay + note.at;
  const [source, output] = (note.noise ? noiseAround : toneOf)(audio, note);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME * (note.noise ? NOISE_GAIN : 1), start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + note.length);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + note.length);
}

/** Synthesised, and off on every load: a browser plays nothing before a press anyway. */
export const sound = {
  get on() {
    return on;
  },
  set on(wanted) {
    on = wanted;
    void context?.close();
    context = wanted ? new AudioContext() : undefined;
    sound.play('pop');
  },
  play(cue: Cue, delaySeconds = 0): void {
    if (!context || performance.now() - (playedAt.get(cue) ?? -Infinity) < REPEAT_MS) return;
    playedAt.set(cue, performance.now());
    for (const note of CUES[cue]) playNote(context, note, delaySeconds);
  },
};
