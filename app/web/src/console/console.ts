import { button, h, say, select, showValue } from "../dom";
import type { Offers, Roster } from "../net/protocol";
import type { Session } from "../net/session";
import { tr } from "../text";
import type { Stage } from "../ui/stage";
import { showInvitation } from "./invitation";
import { Records } from "./records";
import { askForCause, confirm, type Order, Students } from "./students";

/** The bar that rules the whole class. Gives what brings it up to date. */
function fillBar(bar: HTMLElement, offers: Offers, order: Order): (roster: Roster) => void {
  let last: Roster | undefined;
  const restarting = (question: string, then: () => void): void =>
    last?.students.length ? confirm(question, tr("Every world starts again. The runs so far are kept as recordings."), tr("Restart"), then) : then();
  const pause = button("", () => order("pause", { value: Number(!last?.paused) }), "first");
  const pace = select(tr("Speed"), [1, 2, 4, 8, 16].map((each) => [each, tr("Speed ×%1", each)]), (value) => order("pace", { value: Number(value) }));
  const exercises = offers.exercises.map(({ id, title }): [string, string] => [id, title]);
  const exercise = select(tr("Exercise"), [...exercises, ["", tr("No exercise")]], (target) => restarting(tr("Change the exercise?"), () => order("exercise", { target })));
  const sizes = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12].map((size): [number, string] => [size, tr("Groups of %1", size)]);
  const worlds = select(tr("Worlds"), [[0, tr("One world for all")], [1, tr("A world for each")], ...sizes], (value) => restarting(tr("Change the groups?"), () => order("groups", { value: Number(value) })));
  bar.append(
    h("h1", "grow", offers.title),
    pause,
    pace,
    button(tr("Restart all"), () => restarting(tr("Start again?"), () => order("restart"))),
    Object.assign(button(tr("Fault or trigger…"), () => askForCause(offers, order)), { hidden: offers.causes.length === 0 }),
    exercise,
    worlds,
    // The new window gets a copy of this one's secret, which so never shows in an address on the wall.
    button(tr("Projector view"), () => open("#projector")),
  );
  return (roster) => {
    last = roster;
    say(pause, roster.paused ? tr("Start") : tr("Pause"));
    showValue(pace, roster.pace);
    showValue(exercise, roster.exercise);
    showValue(worlds, roster.groupSize);
  };
}

/** Fills the page. Gives what brings it up to date. Without 3D, there is no stage. */
export function showConsole(session: Session, offers: Offers, stage?: Stage): (roster: Roster) => void {
  const order: Order = (name, details) => void session.connection.send({ type: "order", name, ...details });
  const bar = h("header", "row");
  const updateBar = fillBar(bar, offers, order);
  const students = new Students(offers, order);
  const records = new Records(offers, order);
  const [invitation, advice, problem] = [h("div", "invitation"), h("p", "quiet"), h("section", { className: "fault", role: "alert" })];
  const saving = h("p", "quiet", tr("The class is saved as it goes. To go on another day, choose it in “Host a class”, or serve its folder."));
  document.title = tr("Console: %1", offers.title);
  document.body.replaceChildren(
    h("div", "console", bar,
      h("div", {}, problem, h("section", {}, invitation, advice, saving), students.element, ...records.elements),
      stage && h("section", {}, stage.element)),
  );
  return (roster) => {
    updateBar(roster);
    students.show(roster);
    records.show(roster);
    say(advice, roster.invitation.advice);
    say(problem, roster.problem);
    showInvitation(invitation, roster.invitation, () => [
      h("div", "row",
        button(tr("Copy the link"), () => void navigator.clipboard.writeText(roster.invitation.link)),
        button(tr("New code"), () => confirm(tr("Make a new code?"), tr("Those who are in stay in. The old code and link stop working."), tr("New code"), () => order("code")))),
    ]);
  };
}

/** The world and how to join it, large, and with nothing that students should not see. */
export function showProjector(session: Session, stage: Stage): (roster: Roster) => void {
  const invitation = h("div", "floating invitation");
  const worlds = h("span");
  let groups = "";
  stage.picture.append(invitation);
  stage.element.classList.add("projector");
  stage.element.querySelector(".bar")?.append(
    worlds,
    button(tr("Show or hide the code"), () => (invitation.hidden = !invitation.hidden)),
    button(tr("Full screen"), () => void stage.element.requestFullscreen()),
  );
  document.body.replaceChildren(stage.element);
  return (roster) => {
    showInvitation(invitation, roster.invitation);
    const options = new Map(roster.students.map(({ group, name }) => [group, roster.groupSize === 1 ? name : tr("Group %1", group)]));
    if (groups === (groups = JSON.stringify([...options]))) return;
    const look = (value: string): void => void session.connection.send({ type: "order", name: "look", value: Number(value) });
    worlds.replaceChildren(options.size > 1 ? select(tr("World"), [...options], look) : "");
  };
}
