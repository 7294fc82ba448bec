// The three ways to carry a widget's state elsewhere.

export interface Parcel {
  /** The folder of a Duelab site. */
  address: URL;
  widget: string;
  state: string;
  lang: string;
}

/** Many mail and chat programs cut a longer link. */
export const LONG_LINK = 4000;

const quoted = (text: string) => `"${text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;

/** All of it is in the fragment, which no server sees. The state comes last, so that a cut link fails its checksum. */
function pageLink(page: string, { address, widget, state }: Parcel, more: Record<string, string>): string {
  return new URL(`${page}#${new URLSearchParams({ widget, ...more, state })}`, address).href;
}

/** `task` is shown above the widget. */
export const link = (parcel: Parcel, task: string): string =>
  pageLink("view.html", parcel, task.trim() ? { task: task.trim() } : {});

export function snippet({ address, widget, state, lang }: Parcel): string {
  return `<script src=${quoted(new URL("embed.js", address).href)} async></script>\n<duelab-${widget} lang="${lang}" state="${state}"></duelab-${widget}>`;
}

export function iframe(parcel: Parcel, title: string, height: number): string {
  const src = pageLink("frame.html", parcel, { lang: parcel.lang });
  return `<iframe src="${src.replaceAll("&", "&amp;")}" title=${quoted(title)} width="100%" height="${height}" frameborder="0" loading="lazy" allow="fullscreen; clipboard-write"></iframe>`;
}

/** The folder that a typed address stands for. */
export function folderOf(text: string): URL | undefined {
  try {
    const address = new URL(text.trim());
    if (!/(\/|\.js|\.html)$/.test(address.pathname)) address.pathname += "/";
    return /^(https?|file):$/.test(address.protocol) ? new URL(".", address) : undefined;
  } catch {
    return undefined;
  }
}

/** Whether it means nothing on another machine. */
export const isLocal = ({ protocol, hostname }: URL): boolean =>
  protocol === "file:" || /^(.*\.)?localhost$|^127\.[\d.]+$|^0\.0\.0\.0$|^\[::1\]$/.test(hostname);
