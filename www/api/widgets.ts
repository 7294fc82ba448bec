// The entry point `duelab/widgets`. It defines the tags, and does nothing on a server.
import { CATALOGUE } from "../widgets/catalogue.js";
import { defineTags } from "../widgets/runtime/tags.js";

if (typeof customElements !== "undefined") defineTags(CATALOGUE);
