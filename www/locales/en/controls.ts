/** The words of the parts that all widgets share. */
export const controls = {
  typeNumber: "Type a number.",
  tableKeys: "Arrow keys move between cells. Alt with Up or Down changes a number by one step.",
  undo: "Undo",
  redo: "Redo",
  share: "Share",
  embed: "Embed",
  project: "Full screen, in large type",
  sheet: "Sheet",
  playback: "Playback",
  first: "First step",
  back: "Step back",
  play: "Play",
  pause: "Pause",
  forward: "Step forward",
  last: "Last step",
  position: "Position",
  speed: "Playback speed",
  saveSvg: (title: string) => `Save as SVG: ${title}`,
  storage: {
    newer:
      "The work saved here comes from a newer version of Duelab. It is left untouched, and what you do now is not saved.",
    damaged: "The work saved here could not be read. A copy of it is kept in this browser.",
    blocked: "This browser does not let your work be saved. Export it before you leave.",
  },
};
