// The Homework page: a teacher's worksheets, or the one that a link gives to a student.
import { defineTag } from "../widgets/runtime/tags.js";

/** A `state` ends with its checksum, so this much of it tells two worksheets apart. */
const KEY_LENGTH = 24;

defineTag("worksheet", () => import("../widgets/homework/teacher/widget.js"));
defineTag("answers", () => import("../widgets/homework/student/widget.js"));

const place = document.getElementById("homework") as HTMLElement;
const title = place.querySelector("h1") as HTMLElement;

function show(): void {
  const state = new URLSearchParams(location.hash.slice(1)).get("answers");
  const host = document.createElement(state === null ? "duelab-worksheet" : "duelab-answers");
  host.setAttribute("loading", "eager");
  host.setAttribute("persist", state === null ? "playground" : state.slice(-KEY_LENGTH));
  if (state === null) host.append(title);
  else host.setAttribute("state", state);
  place.replaceChildren(host);
}

show();
addEventListener("hashchange", show);
