import type { casinoProblems as english } from "../../en/strategy/casino-problems.js";

export const casinoProblems: typeof english = {
  "expected-action":
    "Une règle commence par tirer, rester, doubler, séparer ou abandonner, puis « si » ; ou par « sinon ».",
  "expected-term":
    "Il fallait total, souple, paire, croupier, cartes, un nombre ou une parenthèse, et non « {found} ».",
  "unfinished-rule": "La règle s’arrête trop tôt. Finissez sa condition, comme dans « total < 17 ».",
  "expected-condition":
    "Ceci est un nombre, là où il faut une condition. Comparez-le, comme dans « total < 17 » ou « paire > 0 ».",
};
