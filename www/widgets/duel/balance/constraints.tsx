import type { Bounds, Lead } from "../../../generated/types.js";
import { Button, Icon } from "../../../ui/button.js";
import { Check, NumberField, Select } from "../../../ui/field.js";
import { useDuel } from "../model/context.js";
import { goalOf, replaced } from "../model/edits.js";
import { covers, numericStats, patched, unique, variableStats } from "../model/stats.js";
import { proposals } from "../model/work.js";

/** Each lead, and the bounds as a whole, with a tick or a cross. */
export function Ticks() {
  const { model, t, format, name, stat } = useDuel();
  if (!model.evaluated) return null;
  const {
    project,
    evaluation: { violations },
  } = model.evaluated;
  const tick = (text: string, holds: boolean, link?: number) => (
    <li key={text} class={holds ? "holds" : "breaks"} data-link={link}>
      <Icon name={holds ? "tick" : "cross"} />
      {text}
      <span class="unseen">, {holds ? t.holds : t.breaks}</span>
    </li>
  );
  const leads = goalOf(project).useLeads === false ? [] : (project.leads ?? []);
  const strays = violations.filter(({ kind }) => kind !== "lead");
  // A goal against the field has its own list of limits, and says only what is wrong.
  if (goalOf(project).field && leads.length + strays.length === 0) return null;
  return (
    <ul class={`row ticks ${model.isStale ? "stale" : ""}`} aria-label={t.constraints}>
      {leads.map((lead) =>
        tick(
          `${name(lead.class)}${t.colon}${stat(lead.stat)} +${format.number(lead.margin)}`,
          !violations.some(
            (violation) =>
              violation.kind === "lead" && violation.class === lead.class && covers(lead.stat, violation.stat),
          ),
          project.classes.findIndex((unit) => unit.name === lead.class),
        ),
      )}
      {strays.length === 0 && tick(t.withinBounds, true)}
      {strays
        .slice(0, 6)
        .map((stray) =>
          tick(
            `${name(stray.class)}, ${stat(stray.stat)}${t.colon}${t.violations[stray.kind](format.number(stray.needs))}`,
            false,
          ),
        )}
    </ul>
  );
}

export function Leads() {
  const { model, project, t, name, stat } = useDuel();
  const leads = project.leads ?? [];
  const stats = unique([...numericStats(project.classes), ...leads.map((lead) => lead.stat)]);
  const set = (next: Lead[], gesture?: string) => model.edit({ ...project, leads: next }, gesture);
  const add = () => {
    const leader =
      project.classes.find((unit) => !leads.some((lead) => lead.class === unit.name)) ?? project.classes[0];
    set([
      ...leads,
      {
        class: leader?.name ?? "",
        stat: stats.find((key) => !leads.some((lead) => lead.stat === key)) ?? "hp",
        margin: 1,
      },
    ]);
  };
  return (
    <>
      <small>{t.leadsHelp}</small>
      {leads.map((lead, index) => {
        const edit = (changes: Partial<Lead>, gesture?: string) =>
          set(replaced(leads, index, { ...lead, ...changes }), gesture);
        return (
          <fieldset key={index} class="row item" aria-label={t.lead(index + 1)}>
            <Select
              label={stat("name")}
              isLabelHidden
              value={lead.class}
              onChange={(leader) => edit({ class: leader })}
              options={project.classes.map((unit) => [unit.name, name(unit.name)])}
            />
            <Select
              label={t.stat}
              isLabelHidden
              value={lead.stat}
              onChange={(key) => edit({ stat: key })}
              options={stats.map((key) => [key, stat(key)])}
            />
            <small>+</small>
            <NumberField
              label={t.margin}
              isLabelHidden
              value={lead.margin}
              onChange={(margin) => edit({ margin }, `lead ${index}`)}
            />
            <Button
              look="quiet"
              icon="bin"
              label={t.remove(t.lead(index + 1))}
              onClick={() => set(replaced(leads, index))}
            />
          </fieldset>
        );
      })}
      <div>
        <Button icon="plus" onClick={add}>
          {t.addLead}
        </Button>
      </div>
    </>
  );
}

export function Variables() {
  const { model, project, t, stat } = useDuel();
  const { variables = {} } = project;
  const set = (key: string, bounds?: Bounds, gesture?: string) =>
    model.edit({ ...project, variables: patched(variables, { [key]: bounds }) }, gesture);
  return (
    <div>
      <div class="row setting" aria-hidden="true">
        <span class="row bounds">
          {Object.values(t.ends).map((end) => (
            <small key={end}>{end}</small>
          ))}
        </span>
      </div>
      {unique([...variableStats(project.classes), ...Object.keys(variables)]).map((key) => {
        const bounds = variables[key];
        return (
          <div key={key} class="row setting">
            <Check
              label={stat(key)}
              value={bounds !== undefined}
              onChange={(isOn) => set(key, isOn ? (proposals(project)[key] ?? { min: 1, max: 100 }) : undefined)}
            />
            {bounds && (
              <span class="row bounds">
                {(["min", "max", "step"] as const).map((end) => (
                  <NumberField
                    key={end}
                    label={`${stat(key)}, ${t.ends[end]}`}
                    isLabelHidden
                    value={bounds[end] ?? 1}
                    onChange={(value) => set(key, { ...bounds, [end]: value }, `${key} ${end}`)}
                  />
                ))}
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}
