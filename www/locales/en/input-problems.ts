import type { InputCode } from "../../generated/types.js";
import type { Sentences } from "../wording.js";

/** The problems of any input, whatever its lab. */
export const inputProblems: Sentences<InputCode> = {
  "file-too-large": "The file is over {max} MB. Keep only the table that you need.",
  workbook: "This is a workbook or an archive, not text. Save the sheet as CSV.",
  "not-text": "This file is not text. Save the sheet as CSV.",
  "open-quote": "A quotation mark opens here and never closes. Close it or remove it.",
  "too-many-cells": "The table has more than {max} cells. Remove the rows and columns that you don’t need.",
  "bad-json": "This is not valid JSON. Look for a missing or extra comma, quotation mark or bracket.",
  "too-deep": "The data is nested more than {max} levels deep. Flatten it.",
  "missing-field": "A value is required here. Add it.",
  "unknown-field": "There is no field “{found}”. The fields are {known}.",
  "unknown-choice": "“{found}” is not a choice here. The choices are {known}.",
  "expected-number": "Expected a finite number, not in quotation marks, but found {found}.",
  "expected-boolean": "Expected true or false, but found {found}.",
  "expected-text": "Expected text, in quotation marks, but found {found}.",
  "expected-list": "Expected a list, in square brackets, but found {found}.",
  "expected-object": "Expected an object, in braces, but found {found}.",
  "not-plain-data": "This is not plain data: it refers to itself, or can’t be written as JSON.",
  "expected-band": "Expected a low end and a high end, as in [45, 55], but found {found}.",
  "out-of-range": "{found} is out of range. Use a number from {min} to {max}.",
  "not-whole": "{found} must be a whole number.",
  "too-many-decimals": "{found} has too many decimals. Use at most {max}.",
  "min-above-max": "The low end, {min}, is above the high end, {max}.",
  "newer-version":
    "This is format version {found}, and this Duelab reads up to version {max}. Open it with a newer one.",
  "unknown-version": "There is no format version {found}. The current one is {max}.",
  "variable-count": "Give from 1 to {max} variables, each with a min and a max.",
};
