import { useEffect, useState } from "preact/hooks";
import { Button } from "./button.js";
import { Select } from "./field.js";
import { prefersStillness } from "./hooks.js";
import { useLocale } from "./locale.js";

const SPEEDS = ["0.5", "1", "2", "4"];

export interface Playhead {
  step: number;
  count: number;
  isPlaying: boolean;
  speed: string;
  /** How long a step lasts. */
  ms: number;
  seek(step: number): void;
  toggle(): void;
  setSpeed(speed: string): void;
}

interface PlayheadOptions {
  /** Each new cue above 0 plays the steps from the start. */
  cue?: number;
  /** Time only passes while it is true. */
  isSeen?: boolean;
  /** How long a step lasts at the usual speed. */
  ms?: number;
}

/** Steps through `count` states. The step is the caller's to keep, usually with `useViewState`. */
export function usePlayhead(
  count: number,
  [wanted, setStep]: [number, (step: number) => void],
  { cue = 0, isSeen = true, ms: pace = Math.max(60, Math.min(650, 15_000 / count)) }: PlayheadOptions = {},
): Playhead {
  const [isOn, setOn] = useState(false);
  const [speed, setSpeed] = useState("1");
  const step = Math.max(0, Math.min(wanted, count - 1));
  const ms = pace / Number(speed);
  const isPlaying = isOn && step < count - 1;
  useEffect(() => {
    if (cue > 0) setStep(0);
    setOn(cue > 0 && !prefersStillness());
  }, [cue]);
  useEffect(() => {
    if (!isPlaying) return step === count - 1 && step > 0 ? setOn(false) : undefined;
    const timer = isSeen ? setTimeout(() => setStep(step + 1), ms) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, step, ms, isSeen]);
  const seek = (to: number) => {
    setOn(false);
    setStep(Math.max(0, Math.min(to, count - 1)));
  };
  const toggle = () => {
    if (step === count - 1) setStep(0);
    setOn(!isPlaying);
  };
  return { step, count, isPlaying, speed, ms, seek, toggle, setSpeed };
}

/** `position` names the current step, and `story` tells what happens on it. */
export function Stepper({ playhead, position, story }: { playhead: Playhead; position: string; story: string }) {
  const { words, format } = useLocale();
  const { step, count, isPlaying, speed, seek, toggle, setSpeed } = playhead;
  const onKeyDown = (event: KeyboardEvent) => {
    const { tagName } = event.target as Element;
    const to = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: count - 1 }[event.key];
    if (tagName === "SELECT" || (to === undefined && !(event.key === " " && tagName === "INPUT"))) return;
    event.preventDefault();
    if (to === undefined) toggle();
    else seek(to);
  };
  return (
    <fieldset class="stepper" aria-label={words.playback} onKeyDown={onKeyDown}>
      <span class="keys">
        <Button look="quiet" icon="first" label={words.first} isOff={step === 0} onClick={() => seek(0)} />
        <Button look="quiet" icon="back" label={words.back} isOff={step === 0} onClick={() => seek(step - 1)} />
        <Button icon={isPlaying ? "pause" : "play"} label={isPlaying ? words.pause : words.play} onClick={toggle} />
        <Button
          look="quiet"
          icon="forward"
          label={words.forward}
          isOff={step === count - 1}
          onClick={() => seek(step + 1)}
        />
        <Button
          look="quiet"
          icon="last"
          label={words.last}
          isOff={step === count - 1}
          onClick={() => seek(count - 1)}
        />
      </span>
      <input
        type="range"
        min={0}
        max={count - 1}
        value={step}
        aria-label={words.position}
        aria-valuetext={position}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <span class="position">{position}</span>
      <Select
        label={words.speed}
        isLabelHidden
        value={speed}
        onChange={setSpeed}
        options={SPEEDS.map((option) => [option, `${format.number(Number(option))}×`])}
      />
      <span class="unseen" aria-live="polite">
        {isPlaying ? "" : story}
      </span>
    </fieldset>
  );
}
