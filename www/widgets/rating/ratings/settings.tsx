import { useState } from "preact/hooks";
import { toJson } from "../../../api/engine.js";
import { jobs } from "../../../api/rating-engine.js";
import type { RateOptions, System } from "../../../generated/types.js";
import { Disclosure } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { Check, NumberField, Select } from "../../../ui/field.js";
import { useRatingWords } from "../words.js";
import type { Results, Work } from "./club.js";

export interface ClubProps {
  work: Work;
  results?: Results;
  update(changes: Partial<Work>, gesture?: string): void;
}

export function SystemSettings({ work: { options }, results, update }: ClubProps) {
  const { t } = useRatingWords();
  const [isSearching, setSearching] = useState(false);
  const { system = "elo", k = 30, home, period, prior, skill } = options;
  const set = (changes: RateOptions) => update({ options: { ...options, ...changes } }, Object.keys(changes).join());
  const number = (key: "home" | "period" | "prior", value?: number, fallback?: number) => (
    <NumberField
      label={t.settings[key]}
      value={value}
      fallback={fallback}
      onChange={(value) => set({ [key]: value })}
      onClear={() => set({ [key]: undefined })}
    />
  );
  const findK = async () => {
    if (!results) return;
    setSearching(true);
    try {
      const [k] = await jobs.inPlace<[number]>(["bestK", results.ladder, toJson(results.work.options)]);
      set({ k });
    } finally {
      setSearching(false);
    }
  };
  const skills = results?.summary.skills ?? [];
  return (
    <>
      <div class="row fields">
        <Select
          label={t.system}
          value={system}
          onChange={(system) => set({ system })}
          options={Object.entries(t.systems) as [System, string][]}
        />
        {skills.length > 0 && (
          <Select
            label={t.skill}
            value={results?.work.options.skill === undefined ? "" : (skill ?? "")}
            onChange={(skill) => set({ skill: skill || undefined })}
            options={[["", t.allSkills], ...skills.slice(0, 500).map((name) => [name, name] as const)]}
          />
        )}
      </div>
      <Disclosure title={t.aboutSystem(t.systems[system])}>
        <small>{t.systemHelp[system]}</small>
        {system === "elo" && (
          <>
            <div class="row fields ends">
              {k !== "schedule" && <NumberField label="K" value={k} onChange={(k) => set({ k })} />}
              {number("home", home, 0)}
              <Button isOff={isSearching || !results?.rating[0]} onClick={findK}>
                {isSearching ? t.searching : t.findK}
              </Button>
            </div>
            <Check
              label={t.schedule}
              value={k === "schedule"}
              onChange={(isOn) => set({ k: isOn ? "schedule" : 30 })}
            />
          </>
        )}
        {system === "glicko2" && results?.summary.hasDates && number("period", period)}
        {system === "bradley-terry" && number("prior", prior, 0.25)}
      </Disclosure>
    </>
  );
}
