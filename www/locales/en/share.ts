/** The words of the Share and Embed dialogs. */
export const share = {
  titles: {
    share: "Share this, as it is now",
    embed: "Embed this, as it is now",
  },
  close: "Close",
  copy: "Copy",
  copyOf: (what: string) => `Copy: ${what}`,
  copied: "Copied.",
  copyByHand: "It is selected: copy it with the keyboard.",
  link: "Link",
  linkHelp: "Your work is inside the link. Nothing is uploaded.",
  snippet: "Two lines of HTML",
  snippetHelp: "It fits the page’s width, and takes the height that it needs.",
  iframe: "An iframe",
  iframeHelp: "For sites that remove scripts.",
  isLocal:
    "This address is on your own machine, so it won’t work for anyone else. Put Duelab on a web host, and give its address below.",
  isFile:
    "This address is a folder on your machine, so it only works where Duelab is in the same place. Save a file instead, or give the address of a hosted Duelab below.",
  noAddress: "Give the address of a hosted Duelab below, starting with https://.",
  isLong: (length: string) => `This link has ${length} characters, and some programs will cut it. A file is safer.`,
  save: "Save as a file",
  open: "Open a saved file",
  exercise: "Set it as an exercise",
  exerciseHelp:
    "Your instructions go in the link, and show above the widget. Students answer with their own link or file.",
  address: "Address of Duelab",
  addressHelp: "The folder that holds embed.js.",
};
