// Markdown with live widgets. docs/architecture.md gives the additions to its syntax.
import { Marked } from "marked";

const markdown = new Marked({
  renderer: {
    code({ lang = "", text }) {
      const [, tag, attributes] = /^(duelab-\w+)(.*)$/.exec(lang) ?? [];
      if (tag) return `<${tag}${attributes}>${text && `<script type="text/plain">\n${text}\n</script>`}</${tag}>\n`;
      const listing = `<pre tabindex="0"><code>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</code></pre>\n`;
      return lang === "html live" ? `${listing}${text}\n` : listing;
    },
  },
});

/** @param {string} text */
export function prose(text) {
  const sections = text
    .replace(/^::: (\w+) ?(.*)$/gm, (_, kind, value) => `\n<section class="${kind}" data-${kind}="${value}">\n`)
    .replace(/^:::$/gm, "\n</section>\n");
  return markdown.parse(sections, { async: false });
}
