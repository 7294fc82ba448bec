import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { problemsOf } from "../api/problems.js";
import type { RawProblem } from "../generated/types.js";
import { Button } from "../ui/button.js";
import { useLocale } from "../ui/locale.js";
import { Failure } from "./failure.js";
import { part } from "./parts/load.js";
import type { SharePart } from "./parts/share.js";
import type { Way } from "./share/dialog.js";

/** The tag that a widget is drawn in. */
export const HostContext = createContext<HTMLElement>(undefined as never);

/** The buttons that take a widget elsewhere: into a link, a page, or onto a classroom's screen. */
export function Sharing() {
  const host = useContext(HostContext);
  const { words, language } = useLocale();
  const [problems, setProblems] = useState<RawProblem[]>([]);
  const open = (way: Way) => () => {
    setProblems([]);
    part<SharePart>("share").then(
      (open) => open(host, way, language),
      (error) => setProblems(problemsOf(error)),
    );
  };
  const project = () =>
    (host.matches(":fullscreen") ? document.exitFullscreen() : host.requestFullscreen()).catch(() => {});
  return (
    <span class="pair sharing">
      <Button look="quiet" icon="link" onClick={open("share")}>
        {words.share}
      </Button>
      <Button look="quiet" icon="code" onClick={open("embed")}>
        {words.embed}
      </Button>
      {document.fullscreenEnabled && <Button look="quiet" icon="screen" label={words.project} onClick={project} />}
      <Failure of={problems} />
    </span>
  );
}
