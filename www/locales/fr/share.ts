import type { share as english } from "../en/share.js";

export const share: typeof english = {
  titles: {
    share: "Partager, tel quel",
    embed: "Intégrer, tel quel",
  },
  close: "Fermer",
  copy: "Copier",
  copyOf: (what: string) => `Copier : ${what}`,
  copied: "Copié.",
  copyByHand: "Le texte est sélectionné : copiez-le au clavier.",
  link: "Lien",
  linkHelp: "Votre travail tient dans le lien. Rien n’est envoyé.",
  snippet: "Deux lignes de HTML",
  snippetHelp: "Le widget suit la largeur de la page, et prend la hauteur qu’il lui faut.",
  iframe: "Une iframe",
  iframeHelp: "Pour les sites qui retirent les scripts.",
  isLocal:
    "Cette adresse est sur votre machine : elle ne marchera pour personne d’autre. Mettez Duelab chez un hébergeur, et donnez son adresse ci-dessous.",
  isFile:
    "Cette adresse est un dossier de votre machine : elle ne marche que là où Duelab est au même endroit. Enregistrez plutôt un fichier, ou donnez ci-dessous l’adresse d’un Duelab hébergé.",
  noAddress: "Donnez ci-dessous l’adresse d’un Duelab hébergé, en commençant par https://.",
  isLong: (length: string) =>
    `Ce lien compte ${length} caractères, et certains logiciels le couperont. Un fichier est plus sûr.`,
  isTooLong: (length) =>
    `Ce lien compte ${length} caractères, et Firefox ne peut pas l’ouvrir. Enregistrez plutôt un fichier.`,
  wholeFile: "Inclure le fichier entier",
  withColumns: (names) => `Il contient aussi des colonnes que Duelab ne lit pas : ${names}.`,
  withViewedColumns: "Celles qui servent à chercher, trier ou filtrer la liste sont incluses dans tous les cas.",
  withLayout: "Il peut contenir des titres, des lignes ou des commentaires absents de l’écran.",
  documents: {
    title: "Vos travaux",
    inThisBrowser:
      "Ils sont enregistrés dans ce navigateur, et nulle part ailleurs. Cliquez sur un nom pour le changer.",
    untilReload: "Cette page n’enregistre rien. Exportez ce que vous voulez garder avant de partir.",
    none: "Il n’y a rien ici. Modifier un exemple ou importer un fichier commence un nouveau travail.",
    nameOf: (name) => `Nom de ${name}`,
    onShow: (date) => `${date} · à l’écran`,
    open: "Ouvrir",
    openOf: (name) => `Ouvrir ${name}`,
    duplicate: (name) => `Dupliquer ${name}`,
    export: (name) => `Exporter ${name}`,
    delete: (name) => `Supprimer ${name}`,
    confirmDelete: (name) => `Supprimer « ${name} » ? C’est définitif.`,
    deleteForGood: "Supprimer",
    keep: "Garder",
    startAgain: "Revenir à l’exemple",
  },
  save: "Enregistrer un fichier",
  open: "Ouvrir un fichier enregistré",
  exercise: "En faire un exercice",
  exerciseHelp:
    "Votre consigne entre dans le lien, et s’affiche au-dessus du widget. Les élèves répondent par leur propre lien ou fichier.",
  address: "Adresse de Duelab",
  addressHelp: "Le dossier qui contient embed.js.",
};
