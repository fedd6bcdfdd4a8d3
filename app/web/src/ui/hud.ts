import { button, h, redraw, say } from "../dom";
import type { Session } from "../net/session";
import { briefly, tr } from "../text";

/** What is written over the picture: messages, the score, a question and the result. */
export class Hud {
  private readonly status = h("div", "status");
  private readonly notices = h("div", { className: "notices", role: "status" }, this.status);
  private readonly standing = h("div", "floating standing");
  private readonly banner = h("div", "banner");
  private readonly hint = h("div", "floating hint");
  private readonly middle = h("div", { className: "floating middle", role: "alertdialog" });
  readonly elements = [this.standing, this.banner, this.hint, this.middle, this.notices];

  constructor(private readonly session: Session) {
    session.on("snapshot", ({ events }) => events?.forEach(({ text, fault }) => this.tell(text, fault)));
    session.on("denied", ({ text }) => this.tell(text, true));
  }

  tell(text: string, isFault = false): void {
    const notice = h("div", isFault ? "fault" : "", text);
    for (const old of [...this.notices.children].slice(1)) {
      if (old.textContent === text || this.notices.children.length > 3) old.remove();
    }
    this.notices.append(notice);
    setTimeout(() => notice.remove(), 3000 + 50 * text.length);
  }

  show(hint: string, isLoading: boolean): void {
    const { place, state, connection } = this.session;
    const { standing, question, result } = state;
    let status = isLoading ? tr("Loading the world…") : "";
    if (!connection.isJoined) status = tr("The connection is lost. Your place is kept, and this page is trying to get back in.");
    else if (!place) status = tr("There is nothing to see until a student joins.");
    else if (state.pace === 0 && !isLoading && !document.querySelector("dialog[open]") && !result && state.clock > 0) status = state.tick === 0 ? tr("Waiting for the instructor to start") : tr("Paused");
    say(this.status, status);
    say(this.hint, result ? "" : hint);
    say(this.banner, result ? "" : (state.banner ?? ""));
    const objectives = standing?.objectives.map(({ title, met }) => `${met ? "✓" : "○"}  ${title}`) ?? [];
    say(this.standing, standing ? [tr("Score %1", briefly(standing.score)), ...objectives].join("\n") : "");

    this.middle.hidden = !question && !result;
    redraw(this.middle, [question, result, place?.own], () => {
      if (question) {
        const answers = question.answers.map((answer, index) => button(answer, () => this.session.act({ type: "answer", value: index + 1 })));
        return [h("h1", {}, question.text), place?.own && h("div", "row", ...answers)];
      }
      if (!result) return [];
      const again = place?.alone && !place.exam ? button(tr("Start again"), () => connection.send({ type: "again" }), "first") : h("span", "quiet", tr("The instructor starts the next run."));
      return [h("h1", result.outcome, result.headline), h("p", {}, result.text), ...(result.faults ?? []).filter((fault) => !result.text.includes(fault)).map((fault) => h("p", "fault", fault)), place?.own && h("div", "row", again)];
    });
  }
}
