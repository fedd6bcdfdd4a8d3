import { showConsole, showProjector } from "./console/console";
import { button, h, kept, openDialog } from "./dom";
import type { Roster } from "./net/protocol";
import { Session } from "./net/session";
import { loadTexts, tr } from "./text";
import { askToJoin, showFarewell } from "./ui/joining";
import { Stage } from "./ui/stage";
import { showTrial } from "./ui/trial";

declare global {
  interface Window {
    /** For tests, and for looking into a page that misbehaves. */
    stage?: Stage;
  }
}

function stageFor(session: Session, isStudents: boolean): Stage | undefined {
  try {
    return (window.stage = new Stage(session, isStudents));
  } catch {
    return undefined;
  }
}

function show(stage?: Stage): void {
  if (stage) document.body.replaceChildren(stage.element);
  else showFarewell({ cause: tr("It cannot draw in 3D. Switch on hardware acceleration, or use a newer browser."), mend: "" });
}

function instruct(secret: string, isProjector: boolean): void {
  const session = new Session({ type: "hello", code: secret });
  const stage = stageFor(session, false);
  let update: ((roster: Roster) => void) | undefined;
  session.on("welcome", ({ offers }) => {
    if (!isProjector) update = showConsole(session, offers!, stage);
    else if (stage) update ??= showProjector(session, stage);
    else show();
  });
  session.on("roster", (roster) => update?.(roster));
  session.on("denied", ({ text }) => openDialog(tr("That was not done"), [h("p", {}, text)], [button(tr("Go on"), () => {}, "first")]));
  session.on("refused", (refusal) => {
    kept("sessionStorage", "secret", "");
    showFarewell(refusal.reason === "code" ? { cause: tr("This is the console’s link of another class."), mend: tr("Open the console from the host again.") } : refusal);
  });
}

async function start(): Promise<void> {
  await loadTexts();
  const link = new URLSearchParams(location.hash.slice(1));
  if (link.has("secret") || link.has("code")) kept("sessionStorage", "secret", link.get("secret") ?? "");
  // Nobody who looks at the screen may read the secret.
  if (link.has("secret")) history.replaceState(null, "", location.pathname);
  addEventListener("hashchange", () => location.reload());
  const secret = link.get("secret") ?? kept("sessionStorage", "secret");
  if (link.has("test")) showTrial();
  else if (secret) instruct(secret, link.has("projector"));
  else askToJoin(link.get("code") ?? "", (session) => show(stageFor(session, true)));
}

void start();
