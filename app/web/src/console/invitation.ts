import { h, redraw } from "../dom";
import type { Roster } from "../net/protocol";
import { tr } from "../text";

function qrPicture(rows: string[]): HTMLCanvasElement {
  const margin = 4;
  const side = rows.length + 2 * margin;
  const canvas = h("canvas", { width: side, height: side, role: "img", ariaLabel: tr("QR code of the link") });
  const painter = canvas.getContext("2d")!;
  painter.fillStyle = "white";
  painter.fillRect(0, 0, side, side);
  painter.fillStyle = "black";
  rows.forEach((row, y) => [...row].forEach((square, x) => square === "1" && painter.fillRect(x + margin, y + margin, 1, 1)));
  return canvas;
}

/** Fills an element with how to join, and then with more. */
export function showInvitation(element: HTMLElement, { link, page, code, qr }: Roster["invitation"], more: () => Node[] = () => []): void {
  redraw(element, link, () => [
    qrPicture(qr),
    h("div", "grow", h("p", "quiet", tr("Scan this, or open")), h("p", {}, page), h("p", "quiet", tr("and give the code")), h("p", "code", code), ...more()),
  ]);
}
