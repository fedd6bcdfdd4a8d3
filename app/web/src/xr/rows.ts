import type { Handle } from "../net/protocol";
import type { Session } from "../net/session";
import type { Driver } from "../play/driver";
import type { Hand } from "../play/hand";
import { briefly, tr } from "../text";
import { readingOf } from "../ui/desk";
import type { Choice, Row } from "./sign";

function inThrees(choices: Choice[]): Row[] {
  return Array.from({ length: Math.ceil(choices.length / 3) }, (_, row) => choices.slice(3 * row, 3 * row + 3));
}

/** What a headset's sign shows of the class: all that the page has round its picture, in short. */
export function rowsFor(session: Session, hand: Hand, { router }: Driver): Row[] {
  const { place, state, connection } = session;
  if (!place || !connection.isJoined) return [tr("The connection is lost. Your place is kept, and this page is trying to get back in.")];
  if (state.result) return [state.result.headline, state.result.text];
  if (state.question) {
    return [state.question.text, ...state.question.answers.map((label, index) => [{ label, run: () => void session.act({ type: "answer", value: index + 1 }) }])];
  }
  const use = (name: string, value: number): void => void session.act({ type: "use", name, value });
  const allowed = (...kinds: Handle["kind"][]): Handle[] => place.handles.filter((handle) => place.own && handle.allowed && kinds.includes(handle.kind));
  const sliders = allowed("slider").map(({ id, label, least, most, step, unit }) => {
    const value = state.levels[place.levels.findIndex((level) => level.id === id)] ?? 0;
    const stride = Math.max(step, (most - least) / 12);
    return [{ label: "−", run: () => use(id, value - stride) }, { label: `${label} ${briefly(value, unit)}`, run: () => {} }, { label: "+", run: () => use(id, value + stride) }];
  });
  const buttons = allowed("button", "tool").map(({ kind, id, label }) => ({
    label,
    isOn: hand.tool === id,
    run: () => (kind === "tool" ? void (hand.tool = hand.tool === id ? "" : id) : use(id, 1)),
  }));
  const keys = router.actions.filter(({ kind }) => kind === "button").map((action) => ({
    label: action.label,
    run: () => {
      router.set(action, 1);
      setTimeout(() => router.set(action, 0), 300);
    },
  }));
  const dials = place.seat?.dials.flatMap((dial) => {
    const reading = readingOf(dial, state.values);
    return reading ? [dial.kind === "warning" ? reading : `${dial.label} ${reading}`] : [];
  });
  const levels = place.levels.flatMap(({ id, label, unit }, index) => (allowed("slider").some((each) => each.id === id) ? [] : `${label} ${briefly(state.levels[index] ?? 0, unit)}`));
  return [state.pace === 0 ? tr("Paused") : "", (dials ?? levels).join(" · "), ...sliders, ...inThrees([...buttons, ...keys])];
}
