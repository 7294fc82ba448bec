import type { SheetCode } from "../../../generated/types.js";
import type { Sentences } from "../../wording.js";

/** The problems and notes that come from reading a roster, by code. They load with its reader. */
export const sheetProblems: Sentences<SheetCode> = {
  "no-table": "No table was found. Give a row of titles, such as Name, HP, Damage, then a row for each class.",
  "no-classes": "The sheet has titles but no class. Add a row for each class.",
  "no-class-list": "This JSON holds no list of classes. Give a list of objects, one for each class.",
  "no-name-column": "No column holds names, among {titles}. Title one “Name”, or choose its meaning.",
  "no-hp-column": "No column holds hit points, among {titles}. Title one “HP”, or choose its meaning.",
  "no-damage-column": "No column holds damage, among {titles}. Title one “Damage”, or choose its meaning.",
  "sheet-too-large":
    "A roster has at most {classes} classes, {cells} cells and {megabytes} MB. Keep only the classes to compare.",
  "too-many-columns": "The roster has more than {max} columns. Remove those that you don’t need.",
  "too-many-tags": "A class has at most {max} tags. Remove some from “{title}”.",
  "unknown-title": "The sheet has no column “{found}”. Its columns are {known}.",
  "unknown-meaning": "A column cannot mean “{found}”. The meanings are armor.<type>, bonus.<tag>, {known}.",
  "meaning-twice": "“{other}” and “{title}” are given the same meaning. Keep it for one of them.",
  "sheet-mismatch": "The saved sheet does not match its columns. Import it again, or export without it.",
  "extra-cell":
    "“{found}” is beyond the last title, so this row’s cells may have shifted. Put quotation marks around any cell that holds the separator, or add a title.",
  "empty-cell": "“{title}” is empty, and every class needs it. Type a number.",
  "bad-number": "“{title}” needs a number, not “{found}”.",
  "bad-unit": "The unit of “{found}” does not suit “{title}”. Type the number alone.",
  "mixed-units": "“{found}” is not in {unit}, as the rest of “{title}” is. Use one unit for the whole column.",
  "bad-damage": "“{found}” is not damage. Type a number (12), a roll (2d6+3) or a range (8-12).",
  "bad-range": "Damage cannot run from {min} to {max}. Put the least first, with a whole number between the two.",
  "dice-twice": "This class’s damage varies in two columns. Keep one roll or one range.",
  "bad-rate": "“{title}” needs a number of attacks a second, above 0 and up to 1,000, not “{found}”.",
  "bad-yes-no": "“{title}” needs yes or no, not “{found}”.",
  "bad-abilities": "“{title}” needs a JSON list of abilities, not “{found}”. Mend it, or leave the column unread.",
  "unknown-column": "“{title}” is not a known stat. It is kept for export; choose its meaning if fights need it.",
  "ambiguous-column":
    "“{title}” means different things in different games ({choices}), so it is not read. Choose its meaning.",
  "repeated-column":
    "“{title}” is not read, since “{other}” has the same meaning. Choose another one if that is wrong.",
  "text-column": "“{title}” holds words rather than values, so it is not read. It is kept for export.",
  "guessed-names": "The names are taken from “{title}”. Choose another column if that is wrong.",
  "skipped-row": "“{found}” is a caption, a total or a class without numbers, so it is skipped. It is kept for export.",
  "ignored-field": "“{found}” is not part of a roster, so it is not read.",
  "ignored-text": "In “{title}”, “{found}” is read as {value}. The rest of such cells is not used.",
  "ambiguous-number":
    "In “{title}”, “{found}” is read as {value}. If that is wrong, type it without a thousands separator or with another number of decimals.",
  "fraction-as-percent":
    "“{title}” holds fractions: {found} is read as {value}%. Type % after a number to take it as it is.",
  "percent-as-multiplier": "“{title}” is in percent: {found} multiplies a blow by {value}.",
  "rate-as-cooldown": "“{title}” is in attacks a second: {found} is a cooldown of {value} s.",
  "melee-range": "In “{title}”, “{found}” is read as a range of 0.",
  "default-used": "Where “{title}” is empty, it counts as {value}. Type a number if that is wrong.",
  "rounded-number": "“{title}” is rounded to two decimals, which is what a fight counts: one cell becomes {value}.",
  "unused-damage": "“{title}” is not used where another column gives the damage. Leave one of them unread.",
  "unused-armor": "No class deals “{found}” damage, so “{title}” has no effect. Give a class that damage type.",
  "unused-bonus": "No class is tagged “{found}”, so “{title}” has no effect. Give a class that tag.",
  "armor-as-percent":
    "“{title}” has no % sign, but another armour has, and one formula serves them all. Check it, or leave it unread.",
  "proposed-distance": "Fights start at a distance of {distance}, the longest range.",
  "proposed-tick": "Time is in seconds, with a tick of {seconds} s, which divides every cooldown.",
  "proposed-shortest-tick":
    "Time is in seconds, with a tick of {seconds} s. Some cooldowns round up to it; shorten the tick if that matters.",
  "proposed-rows": "A fight lasts at most {rows} rows, well beyond the slowest one that can end.",
  "proposed-most-rows":
    "A fight lasts at most {rows} rows, which is the limit, so the slowest may time out. Lengthen the tick or lower the hit points.",
  "proposed-no-overheal": "Healing stops at a class’s starting hit points.",
  "proposed-flat-armor": "Armour is subtracted from each blow. Change the formula if your game has another.",
  "proposed-percent-armor": "Armour takes a percentage off each blow, as the sheet’s values suggest.",
  "proposed-diminishing-armor":
    "Armour has diminishing returns (100 halves a blow), since subtracting it would swallow most blows.",
};
