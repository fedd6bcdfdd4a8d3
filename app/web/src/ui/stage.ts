import { button, h, openDialog, say } from "../dom";
import { showRebinding } from "../input/rebinding";
import type { Place } from "../net/protocol";
import type { Session } from "../net/session";
import { Driver } from "../play/driver";
import { Hand } from "../play/hand";
import { Helm } from "../play/helm";
import { followPointers } from "../play/pointing";
import { Sound } from "../play/sound";
import { tr } from "../text";
import { View } from "../world/view";
import { Headset } from "../xr/headset";
import { Desk } from "./desk";
import { Hud } from "./hud";
import { Side } from "./side";
import { stick } from "./stick";

const millisecondsBetweenUpdates = 80;

function partIn(place: Place): string {
  if (place.left_over) return tr("Every place is taken, so you watch. The instructor can give you one.");
  return place.seat ? tr("Your seat: %1.", place.seat.title) : tr("Your role: %1.", place.role);
}

/** The world with all that goes with a place in it. The instructor's console and the projector have one too. */
export class Stage {
  readonly element: HTMLElement;
  readonly picture: HTMLElement;
  readonly view: View;
  readonly hud: Hud;
  readonly headset: Headset;
  private readonly hand: Hand;
  private readonly driver: Driver;
  private readonly desk: Desk;
  private readonly side: Side;
  private readonly title = h("div", "grow");
  private readonly helmStick: HTMLElement;
  private readonly updates: (() => void)[] = [];
  private briefed = "";
  private hasSeenGround = false;
  private isReady = false;

  /** Throws if the browser cannot draw in 3D. */
  constructor(
    readonly session: Session,
    isStudents: boolean,
  ) {
    const view = (this.view = new View(session));
    const driver = (this.driver = new Driver(session));
    this.hand = new Hand(session, view);
    new Helm(session, view, () => driver.helmStick);
    followPointers(view, this.hand);
    this.hud = new Hud(session);
    this.desk = new Desk(driver.router);
    this.side = new Side(session, this.hand);
    this.headset = new Headset(session, view, this.hand, driver);
    this.helmStick = stick(tr("Steer"), (x, y) => {
      for (const action of driver.router.actions) [x, y].forEach((value, axis) => driver.router.set(action, value, axis === 1));
    });
    this.picture = h("div", "world", view.renderer.domElement, this.helmStick, ...this.hud.elements);
    this.element = h("main", "stage", h("div", "row bar", this.title, ...this.buttons(isStudents)), this.picture, this.side.element, this.desk.element);

    driver.onChange = () => this.desk.build(session.place?.seat);
    session.on("place", (place) => this.enter(place));
    session.on("nowhere", () => this.desk.build());
    setInterval(() => this.update(), millisecondsBetweenUpdates);
    this.update();
  }

  private buttons(isStudents: boolean): HTMLElement[] {
    const { session, view, driver, headset } = this;
    const shownIf = (isShown: () => boolean, element: HTMLElement): HTMLElement => {
      this.updates.push(() => (element.hidden = !isShown()));
      return element;
    };
    const enter = (mode: XRSessionMode) => () => void headset.enter(mode).catch(() => this.hud.tell(tr("The headset could not be started. Allow it when the browser asks."), true));
    const all = [
      shownIf(() => headset.supports("immersive-ar"), button(tr("Mixed reality"), enter("immersive-ar"), "first")),
      shownIf(() => headset.supports("immersive-vr"), button(tr("Virtual reality"), enter("immersive-vr"), "first")),
      shownIf(() => view.lookout.hasOtherView, button(tr("Other view"), () => view.lookout.switchView())),
    ];
    if (!isStudents) return all;
    const sound = new Sound(session);
    const mute = button(tr("Sound"), () => sound.toggle());
    this.updates.push(() => (mute.textContent = sound.isOn ? tr("Mute") : tr("Sound on")));
    return [
      ...all,
      shownIf(() => driver.router.actions.length > 0, button(tr("Controls"), () => showRebinding(driver.router.actions, driver.onChange))),
      button(tr("Briefing"), () => session.place && this.brief(session.place)),
      mute,
    ];
  }

  private enter(place: Place): void {
    this.view.lookout.reset();
    this.isReady = false;
    say(this.title, [place.title, place.name, place.seat?.title ?? place.role].filter(Boolean).join("  ·  "));
    if (!place.own) return;
    document.title = place.title;
    if (this.briefed !== place.title) this.brief(place);
    else this.hud.tell(partIn(place));
    this.briefed = place.title;
  }

  private brief(place: Place): void {
    const content = [
      h("p", {}, place.briefing),
      h("ul", {}, ...place.terms.map((term) => h("li", {}, term))),
      h("p", "quiet", partIn(place)),
    ];
    openDialog(place.title, content, [button(tr("Go on"), () => {}, "first")]);
  }

  private get hint(): string {
    const { place } = this.session;
    if (!place?.own || place.seat) return "";
    if (this.session.state.pace === 0) return tr("What you do now takes effect when the class goes on.");
    if (this.hand.tool) return tr("Click or tap where you want to use it.");
    if (place.helm) return tr("Yours has the yellow marker. Steer with the arrow keys or the stick.");
    const carries = place.handles.some(({ kind, allowed }) => kind === "agents" && allowed);
    return carries ? tr("Drag something that lives here to carry it. Drag elsewhere to look around.") : tr("Drag to look around. Scroll or pinch to zoom.");
  }

  private update(): void {
    const { place, state } = this.session;
    this.hasSeenGround ||= this.view.isSettled;
    this.helmStick.hidden = !place?.helm || !place.own;
    if (place?.own && !this.isReady && this.hasSeenGround && !document.querySelector("dialog[open]")) {
      this.isReady = true;
      this.session.connection.send({ type: "ready" });
    }
    this.hud.show(this.hint, !this.hasSeenGround);
    this.desk.show(state.values);
    this.side.show();
    for (const update of this.updates) update();
  }
}
