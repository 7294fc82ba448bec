import { rating } from "../../../engine/rating.js";
import type { RateOptions, System } from "../../../generated/types.js";
import { Disclosure } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { Check, NumberField, Select } from "../../../ui/field.js";
import type { RatingsModel } from "./model.js";
import { useLogWords } from "./words.js";

export function SystemSettings({ model }: { model: RatingsModel }) {
  const { t } = useLogWords();
  const { results, isFindingK } = model;
  const defaults = rating.call("defaults", null);
  const { system = "elo", k = defaults.k, home, period, prior, skill } = model.work.options;
  const set = (changes: RateOptions) => model.setOptions(changes);
  const number = (key: "home" | "period" | "prior", value?: number, fallback?: number) => (
    <NumberField
      label={t.settings[key]}
      value={value}
      fallback={fallback}
      onChange={(value) => set({ [key]: value })}
      onClear={() => set({ [key]: undefined })}
    />
  );
  const { idleDays, gamesNeeded } = model.work.table ?? {};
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
            value={results?.options.skill === undefined ? "" : (skill ?? "")}
            onChange={(skill) => set({ skill: skill || undefined })}
            options={[["", t.allSkills], ...skills.slice(0, 500).map((name) => [name, name] as const)]}
          />
        )}
        {results?.summary.hasDates && (
          <Select
            label={t.show}
            value={String(idleDays ?? "")}
            onChange={(days) => model.setTable({ idleDays: days ? Number(days) : undefined })}
            options={[["", t.allPlayers], ...Object.entries(t.activeWithin)]}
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
              <span class="find-k">
                <Button isOff={isFindingK || !results?.rating.players} onClick={() => model.findBestK()}>
                  {isFindingK ? t.searching : t.findK}
                </Button>
              </span>
            </div>
            <Check
              label={t.schedule}
              value={k === "schedule"}
              onChange={(isOn) => set({ k: isOn ? "schedule" : defaults.k })}
            />
          </>
        )}
        {system === "glicko2" && results?.summary.hasDates && number("period", period)}
        {system === "bradley-terry" && number("prior", prior, defaults.prior)}
        <NumberField
          label={t.gamesNeeded}
          value={gamesNeeded}
          fallback={results?.rating.gamesNeeded}
          onChange={(gamesNeeded) => model.setTable({ gamesNeeded })}
          onClear={() => model.setTable({ gamesNeeded: undefined })}
        />
        {system !== "elo" && <small>{t.barsHelp}</small>}
      </Disclosure>
    </>
  );
}
