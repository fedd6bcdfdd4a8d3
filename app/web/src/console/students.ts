import { button, h, openDialog, say, select, showValue } from "../dom";
import type { Offers, Request, Roster, Student } from "../net/protocol";
import { briefly, tr } from "../text";

export type Order = (name: string, details?: Partial<Request>) => void;

export function confirm(question: string, consequence: string, label: string, then: () => void): void {
  openDialog(question, [h("p", {}, consequence)], [button(tr("Cancel"), () => {}), button(label, then, "first")]);
}

/** Lets the instructor choose a fault or a trigger, for one student or for all. */
export function askForCause(offers: Offers, order: Order, who?: string): void {
  const groups = new Map<string, HTMLElement>();
  offers.causes.forEach((cause, index) => {
    const [label, ...rest] = cause.split(": ");
    groups.set(label, groups.get(label) ?? h("optgroup", { label })).get(label)!.append(h("option", { value: String(index) }, rest.join(": ")));
  });
  const list = h("select", { size: 12, className: "causes", ariaLabel: tr("Fault or trigger") }, ...groups.values());
  list.selectedIndex = 0;
  const title = who ? tr("A fault or a trigger for %1", who) : tr("A fault or a trigger for all");
  const note = who ? tr("All but a fault of their own vehicle reaches everyone who shares their world.") : tr("It happens at once, in every world.");
  openDialog(title, [h("p", "quiet", note), list], [button(tr("Cancel"), () => {}), button(tr("Make it happen"), () => order("cause", { who, value: Number(list.value) }), "first")]);
}

/** Who is in, and how each is doing. Its rows are kept, so that a list that is open stays open. */
export class Students {
  private readonly heading = h("h2");
  private readonly rows = h("tbody");
  private readonly groupHeading = h("th", {}, tr("Group"));
  private readonly table = h("table", {}, h("thead", {}, h("tr", {}, h("th", {}, tr("Name")), this.groupHeading, h("th", {}, tr("Role")), h("th", {}, tr("How it is going")), h("th"))), this.rows);
  readonly element = h("section", {}, this.heading, this.table);
  private readonly updates = new Map<string, { row: HTMLElement; update: (student: Student, roster: Roster) => void }>();

  constructor(
    private readonly offers: Offers,
    private readonly order: Order,
  ) {}

  show(roster: Roster): void {
    const present = roster.students.filter((student) => student.present).length;
    say(this.heading, roster.students.length > 0 ? tr("Students: %1 of %2 are in", present, roster.students.length) : tr("Nobody has joined yet."));
    this.table.hidden = roster.students.length === 0;
    this.groupHeading.hidden = roster.groupSize < 2;
    for (const [name, { row }] of this.updates) {
      if (roster.students.some((student) => student.name === name)) continue;
      row.remove();
      this.updates.delete(name);
    }
    for (const student of roster.students) (this.updates.get(student.name) ?? this.add(student.name)).update(student, roster);
  }

  private add(who: string): { row: HTMLElement; update: (student: Student, roster: Roster) => void } {
    const { offers, order } = this;
    const away = h("div", "fault");
    const group = h("input", { type: "number", min: "1", ariaLabel: tr("Group of %1", who) });
    group.onchange = () => group.valueAsNumber >= 1 && order("group", { who, value: group.valueAsNumber });
    const groupCell = h("td", {}, group);
    const role = select(tr("Role of %1", who), offers.roles.map(({ id, title }) => [id, title]), (target) => order("role", { who, target }));
    const [seat, progress, fault] = [h("div", "quiet"), h("div"), h("div", "fault")];
    const restart = button(tr("Restart"), () => confirm(tr("Start the world of %1 again?", who), tr("The run so far is kept as a recording."), tr("Restart"), () => order("restart", { who })));
    const buttons = [
      button(tr("Look"), () => {
        order("look", { who });
        document.querySelector(".world")?.scrollIntoView({ block: "nearest" });
      }),
      offers.causes.length > 0 && button(tr("Fault…"), () => askForCause(offers, order, who)),
      restart,
      button(tr("Remove"), () => confirm(tr("Remove %1?", who), tr("Their answers and results go too. To keep them from coming back under another name, make a new code."), tr("Remove"), () => order("remove", { who }))),
    ];
    const row = h("tr", {}, h("td", {}, h("bdi", {}, who), away), groupCell, h("td", {}, role, seat), h("td", {}, progress, fault), h("td", {}, h("div", "row", ...buttons)));
    const update = (student: Student, roster: Roster): void => {
      say(away, student.present ? "" : student.automatic ? tr("Away: the automatic driver has the seat") : tr("Away"));
      groupCell.hidden = roster.groupSize < 2;
      restart.hidden = roster.groupSize === 0;
      showValue(group, student.group);
      showValue(role, student.role);
      say(seat, student.seat ?? "");
      say(progress, [student.score === undefined ? "" : tr("Score %1.", briefly(student.score)), student.progress].join(" ").trim());
      say(fault, student.faults.length > 0 ? tr("Fault %1: %2", student.faults.length, student.faults.at(-1)!) : "");
    };
    const after = [...this.updates].filter(([name]) => name.localeCompare(who) > 0).sort(([a], [b]) => a.localeCompare(b))[0];
    this.rows.insertBefore(row, after?.[1].row ?? null);
    this.updates.set(who, { row, update });
    return { row, update };
  }
}
