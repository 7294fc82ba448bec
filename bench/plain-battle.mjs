// The dungeon example as a game master would simulate it: plain JavaScript, written for that one encounter.

const TURNS = 59;
const MEND = 9;
const BLAZE_TARGETS = 3;

/** @param {number} sides */
const die = (sides) => 1 + Math.floor(Math.random() * sides);

/**
 * @typedef {object} Fighter
 * @property {string} name
 * @property {number} hp
 * @property {number} full
 * @property {number} toHit
 * @property {number} ac
 * @property {number} dex
 * @property {number} dice
 * @property {number} sides
 * @property {number} bonus
 * @property {number} spells
 * @property {boolean} isHero
 * @property {number} initiative
 */

/**
 * @param {import("duelab/duel").Class} unit
 * @param {boolean} isHero
 * @returns {Fighter}
 */
function fighterOf({ name, hp, toHit = 0, ac = 0, damage = 0, dice = "", stats, abilities }, isHero) {
  const [count = 0, sides = 0] = dice.split("d").map(Number);
  const dex = Number(stats?.dex);
  const spells = abilities?.[0]?.uses ?? 0;
  return { name, hp, full: hp, toHit, ac, dex, dice: count, sides, bonus: damage, spells, isHero, initiative: 0 };
}

/**
 * @param {Fighter} striker
 * @param {Fighter} target
 * @param {{ dice: number, sides: number, bonus: number }} weapon
 */
function strike(striker, target, { dice, sides, bonus }) {
  const roll = die(20);
  if (roll === 1 || (roll < 20 && roll + striker.toHit < target.ac)) return;
  let damage = bonus;
  for (let count = 0; count < dice; count++) damage += die(sides);
  target.hp -= damage;
}

const BLAZE = { dice: 2, sides: 6, bonus: 1 };

/** @param {Fighter} fighter */
const stands = (fighter) => fighter.hp > 0;

/**
 * @param {Fighter} hero
 * @param {Fighter[]} party
 * @param {Fighter[]} monsters
 */
function heroActs(hero, party, monsters) {
  if (hero.name === "Cleric" && hero.spells > 0) {
    hero.spells--;
    const ally = party.filter(stands).reduce((one, other) => (other.hp / other.full < one.hp / one.full ? other : one));
    ally.hp = Math.min(ally.full, ally.hp + MEND);
    return;
  }
  const foes = monsters.filter(stands);
  const weakest = foes.reduce((one, other) => (other.hp < one.hp ? other : one));
  if (hero.name !== "Wizard" || hero.spells === 0) return strike(hero, weakest, hero);
  hero.spells--;
  const first = foes.indexOf(weakest);
  for (const foe of [...foes.slice(first), ...foes.slice(0, first)].slice(0, BLAZE_TARGETS)) strike(hero, foe, BLAZE);
}

/**
 * @param {Fighter[]} party
 * @param {Fighter[]} monsters
 */
function fight(party, monsters) {
  const order = [...party, ...monsters];
  for (const fighter of order) fighter.initiative = die(20) + fighter.dex + Math.random();
  order.sort((one, other) => other.initiative - one.initiative);
  let nextHero = 0;
  for (let turn = 0; turn < TURNS; turn++) {
    for (const fighter of order) {
      if (!stands(fighter)) continue;
      if (fighter.isHero) {
        heroActs(fighter, party, monsters);
        if (!monsters.some(stands)) return true;
        continue;
      }
      const target = party.find((hero, index) => index >= nextHero && stands(hero)) ?? party.find(stands);
      if (!target) return false;
      nextHero = party.indexOf(target) + 1;
      strike(fighter, target, fighter);
    }
  }
  return false;
}

/**
 * @param {import("duelab/duel").Class[]} heroes
 * @param {import("duelab/duel").Class[]} foes
 * @param {number} battles
 */
export function simulate(heroes, foes, battles) {
  const freshParty = heroes.map((unit) => fighterOf(unit, true));
  const freshMonsters = foes.map((unit) => fighterOf(unit, false));
  let wins = 0;
  let mourned = 0;
  for (let count = 0; count < battles; count++) {
    const party = freshParty.map((fighter) => ({ ...fighter }));
    const monsters = freshMonsters.map((fighter) => ({ ...fighter }));
    if (fight(party, monsters)) wins++;
    if (!party.every(stands)) mourned++;
  }
  return { win: wins / battles, anyFalls: mourned / battles };
}
