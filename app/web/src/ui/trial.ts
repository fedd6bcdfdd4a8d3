import { h } from "../dom";
import { Connection } from "../net/connection";
import { tr } from "../text";
import { showCard } from "./joining";

/** Tries all that a lesson needs of this device. It takes no code, and joins nothing. */
export function showTrial(): void {
  const list = h("ul", { role: "status" });
  const report = (isGood: boolean | undefined, text: string): void =>
    list.append(h("li", isGood === undefined ? "quiet" : isGood ? "passed" : "failed", `${isGood === undefined ? "–" : isGood ? "✓" : "✗"}  ${text}`));
  showCard(tr("Connection test"), list, h("a", { href: "#", className: "quiet" }, tr("Join the class")));
  report(true, tr("This device reaches the host."));

  const draws = document.createElement("canvas").getContext("webgl2") !== null;
  report(draws, draws ? tr("It can draw in 3D.") : tr("It cannot draw in 3D. Switch on hardware acceleration, or use a newer browser."));
  const start = performance.now();
  new Connection({ type: "probe" }, (message) => {
    if (message.type !== "refused") return;
    const isOpen = message.reason === "probe";
    report(isOpen, isOpen ? tr("The class answers, and connecting took %1 ms.", Math.round(performance.now() - start)) : `${message.cause} ${message.mend}`);
  });
  void (navigator.xr?.isSessionSupported("immersive-ar") ?? Promise.resolve(false))
    .catch(() => false)
    .then((isSo) => report(isSo || undefined, isSo ? tr("It has mixed reality.") : tr("It has no mixed reality, which only headsets need.")));
  addEventListener("gamepadconnected", ({ gamepad }) => report(true, tr("Controller: %1", gamepad.id)));
}
