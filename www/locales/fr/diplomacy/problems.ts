import type { DiplomacyCode } from "../../../generated/types.js";
import type { Sentences } from "../../wording.js";

export const diplomacyProblems: Sentences<DiplomacyCode> = {
  "two-countries": "Un scénario demande au moins deux pays.",
  "too-many": "Il peut y en avoir {max} au plus. Retirez-en.",
  "bad-name": "Un nom compte de 1 à {max} caractères.",
  repeated: "« {found} » figure deux fois. Renommez ou retirez l’un des deux.",
  "unknown-name": "« {found} » n’existe pas. Les choix sont : {known}.",
  "same-country": "Il faut ici un autre pays que « {found} ».",
  "subject-overlord": "Ce suzerain est lui-même un sujet. Indiquez le suzerain des deux.",
  "needless-field": "L’action « {action} » n’en a pas l’usage. Retirez cette valeur.",
  "unknown-fact": "« {found} » n’est pas un fait connu. Les faits sont : {known}.",
  "number-clause": "Dans « {found} », le signe doit être suivi d’un nombre. Reliez les clauses par « et ».",
  "name-clause": "Dans « {found} », le fait doit être suivi de = ou !=, puis d’un nom.",
  "name-score": "« {found} » est un nom, or un score demande un nombre. Utilisez-le plutôt dans la condition.",
  "one-row-a-desire": "Le désir « {found} » demande exactement une ligne d’attitudes.",
  "too-much-history":
    "Cette histoire dépasse {max} entrées au bout de {years} ans. Réduisez le nombre d’années ou de pays.",
  "already-so": "Cela ne changerait rien.",
  "pact-refused": "Ce pays refuserait. Il faut une attitude amicale, et pas de rivalité.",
  "no-pact": "Il n’y a pas de tel pacte à rompre.",
  "no-rivalry": "Ces deux pays ne sont pas rivaux.",
  "no-embargo": "Il n’y a pas d’embargo à lever.",
  "not-subject": "La cible n’est pas un sujet de ce pays.",
  "not-overlord": "La cible n’est pas le suzerain de ce pays.",
  "not-free": "Aucun des deux pays ne doit être un sujet, et la cible ne doit pas en avoir.",
  "no-play": "La cible ne mène alors aucun jeu diplomatique.",
  "in-play": "L’un des deux pays est déjà dans un jeu diplomatique.",
  truce: "Une trêve tient encore entre ces deux pays.",
};
