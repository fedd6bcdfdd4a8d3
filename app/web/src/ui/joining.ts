import { button, h, kept, say } from "../dom";
import type { Refusal } from "../net/protocol";
import { Session } from "../net/session";
import { tr } from "../text";

export function showCard(title: string, ...content: (Node | string)[]): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  document.body.replaceChildren(h("main", "card", h("h1", {}, title), ...content));
}

/** The end of a session that had begun. */
export function showFarewell({ cause, mend }: Pick<Refusal, "cause" | "mend">): void {
  kept("sessionStorage", "key", "");
  showCard(cause, h("p", {}, mend), button(tr("Join again"), () => location.reload(), "first"));
}

/** Asks for a name and the code until the class lets them in. After a reload, it goes straight back in. */
export function askToJoin(linkedCode: string, joined: (session: Session) => void): void {
  const name = h("input", { required: true, maxLength: 40, autocomplete: "off", value: kept("sessionStorage", "name") });
  const code = h("input", { required: true, autocomplete: "off", autocapitalize: "characters", spellcheck: false, value: linkedCode || kept("sessionStorage", "code") });
  const problem = h("p", { className: "fault", role: "alert", hidden: true });
  const submit = h("button", "first", tr("Join"));
  const join = (key: string): void => {
    submit.disabled = true;
    const session = new Session({ type: "hello", name: name.value, code: code.value, key });
    let isIn = false;
    session.on("welcome", (welcome) => {
      for (const [item, value] of Object.entries({ key: welcome.key, name: name.value, code: code.value })) kept("sessionStorage", item, value);
      if (!isIn) joined(session);
      isIn = true;
    });
    session.on("refused", (refusal) => {
      if (isIn) return showFarewell(refusal);
      say(problem, `${refusal.cause} ${refusal.mend}`);
      submit.disabled = false;
      (refusal.reason === "code" ? code : name).select();
    });
  };
  const form = h(
    "form",
    "card",
    h("h1", {}, tr("Join the class")),
    h("label", {}, tr("Your name"), name),
    h("label", {}, tr("Code"), code),
    problem,
    submit,
    h("a", { href: "#test", className: "quiet" }, tr("Test this device")),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    join("");
  };
  document.body.replaceChildren(form);
  name.focus();
  if (kept("sessionStorage", "key")) join(kept("sessionStorage", "key"));
}
