import { useMemo } from "preact/hooks";
import { Button } from "../../ui/button.js";
import { useLocale } from "../../ui/locale.js";
import { Answer } from "./answer.js";
import { useWidget } from "./context.js";
import { Failure } from "./failure.js";
import { onDemand } from "./on-demand.js";
import type { Way } from "./share/open.js";

/** The buttons that lead to the reader's documents, and take a widget into a link, a page, or onto a classroom's screen. */
export function Sharing({ isPrivate }: { isPrivate?: boolean }) {
  const { host, documents } = useWidget();
  const locale = useLocale();
  const { words } = locale;
  const opening = useMemo(() => new Answer<void>(), []);
  const open = (way: Way) =>
    opening.ask(async () => {
      const { openDialog } = await onDemand(import("./share/open.js"));
      await openDialog(host, way, locale);
    });
  const project = () =>
    (host.matches(":fullscreen") ? document.exitFullscreen() : host.requestFullscreen()).catch(() => {});
  return (
    <span class="pair sharing">
      {Boolean(documents?.list.length) && (
        <Button look="quiet" icon="folder" label={words.documents} onClick={() => open("documents")} />
      )}
      {!isPrivate && (
        <>
          <Button look="quiet" icon="link" onClick={() => open("share")}>
            {words.share}
          </Button>
          <Button look="quiet" icon="code" onClick={() => open("embed")}>
            {words.embed}
          </Button>
        </>
      )}
      {document.fullscreenEnabled && <Button look="quiet" icon="screen" label={words.project} onClick={project} />}
      <Failure of={opening.problems} />
    </span>
  );
}
