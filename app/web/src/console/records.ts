import { button, h, redraw } from "../dom";
import type { Offers, Roster } from "../net/protocol";
import { tr } from "../text";
import { confirm, type Order } from "./students";

function table(title: string, headings: string[], rows: (string | Node)[][]): Node[] {
  const head = h("tr", {}, ...headings.map((heading) => h("th", {}, heading)));
  return [h("h2", {}, title), h("table", {}, head, ...rows.map((cells) => h("tr", {}, ...cells.map((cell) => h("td", {}, cell)))))];
}

/** Everyone's answers and results, and the recordings. */
export class Records {
  private readonly answers = h("section");
  private readonly results = h("section");
  private readonly recordings = h("section");
  readonly elements = [this.answers, this.results, this.recordings];

  constructor(
    private readonly offers: Offers,
    private readonly order: Order,
  ) {}

  show({ students, recordings }: Roster): void {
    const voters = new Map<string, string[]>();
    for (const { name, answers } of students) {
      for (const { question, answer } of answers) {
        const key = JSON.stringify([question, answer]);
        voters.set(key, [...(voters.get(key) ?? []), name]);
      }
    }
    const answers = [...voters].sort().map(([key, names]) => [...(JSON.parse(key) as string[]), String(names.length), names.join(", ")]);
    this.answers.hidden = answers.length === 0;
    redraw(this.answers, answers, () => table(tr("Answers"), [tr("Question"), tr("Answer"), tr("How many"), tr("Who")], answers));

    const results = students.flatMap(({ name, results }) => results.map(({ title, headline, text }, index) => [name, String(index + 1), title, headline, text]));
    this.results.hidden = results.length === 0;
    redraw(this.results, results, () => table(tr("Results"), [tr("Name"), tr("Run"), tr("Exercise"), tr("Result"), ""], results));

    const remove = (names: string[]) => () =>
      confirm(tr("Delete for good?"), names.join("\n"), tr("Delete"), () => names.forEach((target, index) => setTimeout(() => this.order("delete", { target }), 10 * index)));
    redraw(this.recordings, recordings, () => [
      ...table(tr("Recordings"), [], recordings.map((name) => [name, button(tr("Delete"), remove([name]))])),
      h("p", "quiet", tr("Each run is listed here when it ends. The studio replays them, and its Class Results makes one table of them. They are on the host, in %1", this.offers.folder)),
      recordings.length > 1 && button(tr("Delete all"), remove(recordings)),
    ]);
  }
}
