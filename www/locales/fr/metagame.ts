import type { metagame as english } from "../en/metagame.js";

export const metagame: typeof english = {
  metagame: "Métajeu",
  metagameGist: "les classes que choisiraient des joueurs rationnels",
  picked: (count, all) => `Des joueurs rationnels choisiraient ${count} des ${all} classes.`,
  metagameTooLarge: (most) => `Le métajeu accepte jusqu’à ${most} classes.`,
  anyPick: "Tous les duels sont à égalité : tous les choix se valent.",
  metagameHelp:
    "Chacun choisit sans connaître le choix de l’autre, et ne cherche qu’à gagner. Aucun autre mélange ne fait mieux contre celui-ci.",
  pickRate: "Fréquence",
  againstMix: "Victoires contre le mélange",
  dominatedBy: (mix) => `dominé par ${mix}`,
  pickedClass: "Classe",
};
