import { kept } from "../dom";
import type { Session } from "../net/session";

interface Voice {
  tone: OscillatorNode;
  loudness: GainNode;
}

/** The seat's engine and its horn, and a chime for each message. */
export class Sound {
  private context?: AudioContext;
  private voices?: Record<"hum" | "horn" | "chime", Voice>;

  constructor(session: Session) {
    // A browser allows sound only after a touch.
    for (const type of ["pointerup", "keydown"]) addEventListener(type, () => this.wake());
    session.on("snapshot", ({ events }) => this.follow(session, events?.at(-1)));
    for (const type of ["refused", "nowhere"] as const) session.on(type, () => void this.context?.suspend());
  }

  get isOn(): boolean {
    return kept("localStorage", "sound") !== "off";
  }

  toggle(): void {
    kept("localStorage", "sound", this.isOn ? "off" : "on");
    this.wake();
  }

  private wake(): void {
    const context = (this.context ??= new AudioContext());
    const voice = (type: OscillatorType): Voice => {
      const tone = new OscillatorNode(context, { type });
      const loudness = new GainNode(context, { gain: 0 });
      tone.connect(new BiquadFilterNode(context, { frequency: 1400 })).connect(loudness).connect(context.destination);
      tone.start();
      return { tone, loudness };
    };
    this.voices ??= { hum: voice("sawtooth"), horn: voice("square"), chime: voice("sine") };
    void (this.isOn ? context.resume() : context.suspend());
  }

  private follow({ place, state }: Session, event?: { fault: boolean }): void {
    if (!this.voices || this.context?.state !== "running") return;
    const now = this.context.currentTime;
    // Each fades by itself, so that nothing drones on once the snapshots stop.
    const play = ({ tone, loudness }: Voice, hertz: number, gain: number): void => {
      tone.frequency.setTargetAtTime(hertz, now, 0.05);
      loudness.gain.cancelScheduledValues(now).setTargetAtTime(gain, now, 0.03).setTargetAtTime(0, now + 0.25, 0.1);
    };
    const hum = place?.own && state.pace > 0 && !state.result ? place.seat?.hum : undefined;
    const value = Math.abs(Number(state.values[hum?.value ?? ""] ?? 0));
    if (hum?.value) play(this.voices.hum, hum.hertz + hum.hertzEach * value, 0.015 + 0.03 * Math.min(value / 5, 1));
    if (hum && state.values.horn) play(this.voices.horn, 370, 0.12);
    if (event) play(this.voices.chime, event.fault ? 220 : 880, 0.12);
  }
}
