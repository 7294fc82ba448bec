const PIXELS_PER_STEP = 6;

/** Follows a sideways drag of a field that doesn't have the focus. A plain click selects its text. */
export function scrub(event: PointerEvent, onSteps: (steps: number) => void): void {
  const input = event.target as HTMLInputElement;
  if (event.pointerType !== "mouse" || event.button !== 0 || input.matches(":focus")) return;
  event.preventDefault();
  input.setPointerCapture(event.pointerId);
  input.focus();
  input.select();
  let done = 0;
  input.onpointermove = ({ clientX }) => {
    const steps = Math.trunc((clientX - event.clientX) / PIXELS_PER_STEP);
    if (steps !== done) onSteps(steps - done);
    done = steps;
  };
  input.onlostpointercapture = () => {
    input.onpointermove = null;
    // It can then be dragged again.
    if (done !== 0) input.blur();
  };
}
