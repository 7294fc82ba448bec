import type { callProblems as english } from "../en/problems.js";
import type { ProblemWords } from "../wording.js";
import { inputProblems } from "./input-problems.js";

const callProblems: typeof english = {
  "internal-error":
    "Duelab a rencontré un bogue et relancé son moteur ; vos données sont intactes. Merci de le signaler : {found}",
  "no-wasm":
    "WebAssembly n’a pas pu démarrer. Si la page a une politique de sécurité du contenu, ajoutez 'wasm-unsafe-eval' à son script-src. ({found})",
  "not-ready": "Le moteur n’est pas encore chargé. Appelez d’abord `await init()`.",
  "not-loaded": "Le script {found} n’a pas pu être chargé. Vérifiez la connexion et réessayez.",
  "not-fetched":
    "« {found} » n’a pas pu être téléchargé ({reason}). Il doit être servi en HTTP et autoriser l’origine de cette page.",
  "bad-workbook": "Ce fichier ne se lit pas comme un classeur .xlsx. Enregistrez la feuille en CSV.",
  "bad-packet": "Ce lien ou ce travail enregistré est abîmé, ou coupé. Redemandez-le, ou demandez un fichier.",
  "packet-too-large": "Ce travail dépasse {max} Mo, ce qui est trop pour un lien. Partagez-le par fichier.",
  "other-widget": "Ce travail est celui d’un autre widget : « {found} ». Ouvrez-le là-bas.",
  "bad-seed": "Une graine est un nombre entier, pas {found}.",
  "bad-time": "Une durée est un nombre de millisecondes, 0 ou plus, pas {found}.",
  "bad-evaluations": "Un budget d’évaluations est un nombre entier, 1 ou plus, pas {found}.",
  "bad-workers": "Un nombre de workers est un nombre entier, 0 ou plus, pas {found}.",
  stopped: "La recherche a été arrêtée après {count} équilibres, et il peut y en avoir d’autres.",
  "expected-function": "Une fonction est attendue, pas {found}.",
  "expected-signal": "Un AbortSignal est attendu, pas {found}.",
  "expected-file": "Un fichier est attendu, sous forme de chaîne ou d’Uint8Array.",
  "bad-loss": "La perte doit être un nombre, mais elle vaut {found} pour {values}.",
  "no-finite-loss":
    "La perte est infinie sur les {count} évaluations. Resserrez les bornes, ou renvoyez plutôt une pénalité.",
};

export const problems: ProblemWords = {
  locale: "fr",
  sentences: { ...callProblems, ...inputProblems },
  hint: "Vouliez-vous dire « {hint} » ?",
  line: "Ligne {line}",
  cell: "Ligne {line}, colonne {column}",
  column: "Colonne {column}",
  columnOfPath: "{path}, colonne {column}",
  colon: " : ",
};
