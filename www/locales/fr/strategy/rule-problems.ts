import type { RuleCode } from "../../../generated/types.js";
import type { Sentences } from "../../wording.js";

export const ruleProblems: Sentences<RuleCode> = {
  "unknown-word": "« {found} » n’est pas un mot des règles.",
  "bad-rule-number": "« {found} » n’est pas un entier jusqu’à {max}.",
  "expected-action": "Une règle commence par « tirer si », « rester si », « sinon tirer » ou « sinon rester ».",
  "expected-if":
    "« si » et une condition doivent suivre. Pour tous les cas restants, écrivez « sinon tirer » ou « sinon rester ».",
  "expected-term": "Il faut ici moi, adversaire, adversaire_resté, un nombre ou une parenthèse, pas « {found} ».",
  "unfinished-rule": "La règle s’arrête trop tôt. Terminez sa condition, comme dans « moi < 17 ».",
  "expected-joint":
    "« {found} » ne peut pas suivre ici. Reliez les conditions par « et » ou « ou », et mettez une règle par ligne.",
  "expected-condition": "Ceci est un nombre, là où il faut une condition. Comparez-le, comme dans « moi < 17 ».",
  "expected-score": "Ceci est une condition, là où il faut un nombre. Employez-la seule, ou avec « non ».",
  "open-bracket": "Cette parenthèse n’est jamais fermée. Ajoutez « ) ».",
  "stray-bracket": "Cette parenthèse ne ferme rien. Retirez-la, ou ajoutez « ( » avant.",
  "after-otherwise": "« sinon » prend une action, sans condition. Retirez ce qui commence à « {found} ».",
  "rules-too-long": "Une stratégie compte au plus {max} caractères.",
  gap: "La stratégie a un trou, par exemple moi = {me} contre un adversaire à {opponent} qui joue encore ({count} en tout). Comblez-le par « sinon rester » ou « sinon tirer ».",
  "gap-stood":
    "La stratégie a un trou, par exemple moi = {me} contre un adversaire resté à {opponent} ({count} en tout). Comblez-le par « sinon rester » ou « sinon tirer ».",
  "bad-limit": "La limite est un entier de 1 à {max}.",
  "bad-cards": "Les cartes sont 1 à {count} entiers, chacun de 1 à {max}.",
  "bad-heaps": "Le Nim a 1 à {count} tas de 1 à {max} allumettes, et {total} au plus en tout.",
  "bad-hand": "Cette main dépasse 21, ou compte plus d’exemplaires d’une carte que le sabot.",
  "illegal-action": "L’action {found} n’est pas permise ici.",
};
