import type { SheetCode } from "../../../generated/types.js";
import type { Sentences } from "../../wording.js";

/** The problems and notes that come from reading a roster, by code. They load with its reader. */
export const sheetProblems: Sentences<SheetCode> = {
  "no-table": "No table was found. Give a row of titles, such as Name, HP, Damage, then a row for each class.",
  "no-classes": "The sheet has titles but no class. Add a row for each class.",
  "no-class-list": "This JSON holds no list of classes. Give a list of objects, one for each class.",
  "no-name-column": "No column holds names, among {titles}. Title one “Name”, or choose its meaning.",
  "no-hp-column": "No column holds hit points, among {titles}. Title one “HP”, or choose its meaning.",
  "no-damage-column": "No column holds damage, among {titles}, so a formula gives it. If one does, choose its meaning.",
  "sheet-too-large":
    "A roster has at most {classes} classes, {cells} cells and {megabytes} MB. Keep only the classes to compare.",
  "too-many-columns": "The roster has more than {max} columns. Remove those that you don’t need.",
  "too-many-tags": "A class has at most {max} tags. Remove some from “{title}”.",
  "unknown-title": "The sheet has no column “{found}”. Its columns are {known}.",
  "unknown-meaning":
    "A column cannot mean “{found}”. The meanings are armor.<type>, bonus.<tag>, stats.<name>, growth.<stat>, {known}.",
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
  "bad-effect": "“{title}” needs an effect in JSON, not “{found}”. Mend it, or leave the column unread.",
  "bad-bonuses": "“{title}” needs bonuses with their tags, such as “+3 pikes; +10 cavalry”, not “{found}”.",
  "cell-in-error":
    "This cell of “{title}” holds the error {found}. Mend its formula in the spreadsheet, or type a value.",
  "formula-without-value":
    "This cell of “{title}” holds the formula “{found}”, but not its value. Open the file in a spreadsheet and save it again, or type the value.",
  "rows-left-out": "Some rows can’t be read as classes, and are left out ({count} in all). They are kept for export.",
  "repeated-name":
    "Repeated names are numbered, so this “{found}” is shown as “{name}”. The export keeps the names of the sheet.",
  "spilled-cell":
    "This row runs on past the last title, so “{found}” is taken for one cell of “{title}”. The same goes for any later row like it.",
  "unknown-column": "“{title}” is not a known stat. It is kept for export; choose its meaning if fights need it.",
  "ambiguous-column":
    "“{title}” means different things in different games ({choices}), so it is not read. Choose its meaning.",
  "repeated-column":
    "“{title}” is not read, since “{other}” has the same meaning. Choose another one if that is wrong.",
  "text-column": "“{title}” holds words rather than values, so it is not read. It is kept for export.",
  "list-column": "“{title}” holds several values in each cell, so it is not read. It is kept for export.",
  "one-item-of-list":
    "Of a list, only one item is read: the first that deals damage, or else the first. This concerns {titles}.",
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
  "least-range": "In “{title}”, “{found}” is a least and a most range. Fights use only the most, which is {value}.",
  "per-second": "“{title}” is counted over several seconds: {found} is read as {value} a second.",
  "armor-pair":
    "“{title}” holds two armours: in “{found}”, the first is against “{first}” damage, and the second against “{second}”.",
  "ignored-bonus":
    "Part of “{found}” in “{title}” is not used: what is in brackets, or a second bonus against one tag.",
  "implied-damage-types":
    "No column gives damage types, so a class with a range of {range} or more deals “{ranged}” damage, and any other deals “{melee}”. Add a column “Damage type” if that is wrong.",
  "implied-tags":
    "No column gives tags, so a bonus applies to the classes that have its tag in their name: “{name}” counts as “{tag}”. Add a column “Tags” to decide for yourself.",
  "default-used": "Where “{title}” is empty, it counts as {value}. Type a number if that is wrong.",
  "rounded-number": "“{title}” is rounded to two decimals, which is what a fight counts: one cell becomes {value}.",
  "zero-cooldown":
    "A class with a cooldown of 0, such as “{name}”, strikes on every tick. Give it a cooldown if that is wrong.",
  "unused-damage": "“{title}” is not used where another column gives the damage. Leave one of them unread.",
  "unused-armor": "No class deals “{found}” damage, so “{title}” has no effect. Give a class that damage type.",
  "unused-bonus": "No class is tagged “{found}”, so “{title}” has no effect. Give a class that tag.",
  "unused-bonuses": "In “{title}”, some bonuses have no effect, since no class has their tag: {tags}.",
  "armor-as-percent":
    "“{title}” has no % sign, but another armour has, and one formula serves them all. Check it, or leave it unread.",
  "proposed-preset": "The titles suggest the preset “{preset}”.",
  "proposed-formula": "A formula gives the damage of each blow: “{formula}”. Change it if your game has another.",
  "proposed-stats": "These columns become stats that a formula can read: {names}.",
  "proposed-initiative": "No class has a range, so “{title}” gives the order of turns: the faster acts first.",
  "proposed-distance": "Fights start at a distance of {distance}, the longest range.",
  "proposed-usual-distance": "Fights start at a distance of {distance}, the longest range but for a few outliers.",
  "proposed-tick": "Time is in seconds, with a tick of {seconds} s, which divides every cooldown.",
  "proposed-shortest-tick":
    "Time is in seconds, with a tick of {seconds} s. Cooldowns round up to it, by {percent}% at most; shorten the tick if that matters.",
  "proposed-rows": "A fight lasts at most {rows} rows, well beyond the slowest one that can end.",
  "proposed-usual-rows": "A fight lasts at most {rows} rows, enough for all but the very slowest, which may time out.",
  "proposed-most-rows":
    "A fight lasts at most {rows} rows, which is the limit, so the slowest may time out. Lengthen the tick or lower the hit points.",
  "proposed-no-overheal": "Healing stops at a class’s starting hit points.",
  "proposed-flat-armor": "Armour is subtracted from each blow. Change the formula if your game has another.",
  "proposed-percent-armor": "Armour takes a percentage off each blow, as the sheet’s values suggest.",
  "proposed-moba-armor":
    "Armour has diminishing returns (100 halves a blow), as is usual with large armours beside a magic resistance.",
  "proposed-diminishing-armor":
    "Armour has diminishing returns (100 halves a blow), since subtracting it would swallow too many blows.",
};
